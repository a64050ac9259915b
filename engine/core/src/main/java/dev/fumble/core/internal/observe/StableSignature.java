package dev.fumble.core.internal.observe;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A signature without what a rebuild changes: lines, file names, and the numbers and hashes that compilers make up. */
public final class StableSignature {
    private static final Pattern FRAME = Pattern.compile("(?<=\\bat )(\\p{L}[^\\s()]*\\.[^\\s()]+)(?:\\([^()]*\\))?");

    /** The classes that D8 makes for lambdas, in its present and its former spelling. */
    private static final Pattern LAMBDA_CLASS =
            Pattern.compile("\\$\\$(?:Ex|In)ternalSynthetic[\\w$]*|(?<=-\\$\\$Lambda\\$)([\\w$]+?)\\$[\\w-]{20,}");

    private static final Pattern LAMBDA_BRIDGE = Pattern.compile("\\$r8\\$lambda\\$[\\w-]+");

    /** Of lambdas, anonymous classes and accessors. Kotlin once wrote {@code lambda-3}, and nests them. */
    private static final Pattern ORDINAL = Pattern.compile("[$-][0-9]+(?=[$.]|$)");

    private StableSignature() {}

    /** Only frames change, so the signature of a check or of a plugin's finding stays as it is. */
    public static String of(String signature) {
        return FRAME.matcher(signature).replaceAll(frame -> Matcher.quoteReplacement(place(frame.group(1))));
    }

    private static String place(String method) {
        String plain = LAMBDA_CLASS.matcher(method).replaceAll("$1");
        plain = LAMBDA_BRIDGE.matcher(plain).replaceAll("lambda");
        return ORDINAL.matcher(plain).replaceAll("");
    }
}
