package dev.fumble.jvm.internal.boot;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Android's regular expressions are ICU's. This gives the app's patterns that meaning on the JDK's engine. */
public final class IcuRegex {
    private final String source;
    private final StringBuilder out = new StringBuilder();
    private int at;
    private int depthInClass;

    private IcuRegex(String source) {
        this.source = source;
    }

    public static @Nullable Pattern compile(String regex) {
        return compileWithFlags(regex, 0);
    }

    /** The app's pattern, or null if the caller is not the app. */
    public static @Nullable Pattern compileWithFlags(String regex, int flags) {
        if (!Libcore.isOn() || !Callers.isApp()) {
            return null;
        }
        boolean literal = (flags & Pattern.LITERAL) != 0;
        boolean comments = (flags & Pattern.COMMENTS) != 0 || regex.contains("(?x");
        String translated = literal || comments ? regex : new IcuRegex(regex).translate();
        // In ICU, \w, \d, \s and case folding always cover all of Unicode.
        Pattern pattern = Pattern.compile(translated, flags | Pattern.UNICODE_CHARACTER_CLASS);
        // Compiling is over, so these two now serve only pattern(), flags() and serialisation.
        JdkAccess.set(JdkAccess.field(Pattern.class, "pattern"), pattern, regex);
        JdkAccess.set(JdkAccess.field(Pattern.class, "flags0"), pattern, flags);
        return pattern;
    }

    /** Puts back the empty string before a match of no width at the start, as in {@code "ab".split("")}. */
    public static String[] split(String[] parts, Pattern pattern, CharSequence input, int limit) {
        if (!Libcore.isOn()
                || Libcore.targetLevel() > Libcore.LAST_OLD_REGEX_LEVEL
                || limit == 1
                || input.length() == 0) {
            return parts;
        }
        Matcher matcher = pattern.matcher(input);
        if (!matcher.lookingAt() || matcher.end() != 0 || !matcher.find() || !Callers.isApp()) {
            return parts;
        }
        String[] rest = limit > 1 ? pattern.split(input, limit - 1) : parts;
        String[] all = new String[rest.length + 1];
        all[0] = "";
        System.arraycopy(rest, 0, all, 1, rest.length);
        return all;
    }

    private String translate() {
        while (at < source.length()) {
            char c = source.charAt(at);
            if (c == '\\') {
                escape();
            } else if (c == '[') {
                openClass();
            } else if (depthInClass > 0) {
                depthInClass -= c == ']' ? 1 : 0;
                copyTo(at + 1);
            } else if (source.startsWith("(?#", at) && source.indexOf(')', at) > 0) {
                at = source.indexOf(')', at) + 1;
            } else if (c == '{') {
                copyThrough("}");
            } else if (c == '}') {
                // The JDK takes it for a literal, so this is a crash that desktop tests never show.
                throw new PatternSyntaxException("Syntax error in regexp pattern", source, at + 1);
            } else {
                copyTo(at + 1);
            }
        }
        return out.toString();
    }

    private void escape() {
        char kind = at + 1 < source.length() ? source.charAt(at + 1) : ' ';
        boolean braced = source.startsWith("{", at + 2) && source.indexOf('}', at) > 0;
        if (kind == 'Q') {
            copyThrough("\\E");
        } else if (braced && (kind == 'p' || kind == 'P')) {
            int end = source.indexOf('}', at);
            out.append(property(source.substring(at + "\\p{".length(), end), kind == 'P'));
            at = end + 1;
        } else if (braced && (kind == 'x' || kind == 'N')) {
            copyThrough("}");
        } else if (kind == 'x' && source.substring(at + 2).matches("(?s)\\p{XDigit}(?!\\p{XDigit}).*")) {
            out.append("\\x0").append(source.charAt(at + 2));
            at += "\\x0".length();
        } else if (kind == 'U' && source.substring(at + 2).matches("(?s)\\p{XDigit}{8}.*")) {
            int end = at + "\\U00000000".length();
            out.append("\\x{").append(source, at + 2, end).append('}');
            at = end;
        } else {
            copyTo(at + 2);
        }
    }

    private void openClass() {
        int end = source.startsWith("[:", at) ? source.indexOf(":]", at + 2) : -1;
        String name = end < 0 ? "" : source.substring(at + 2, end);
        if (name.matches("\\^?[A-Za-z_=]+")) {
            out.append(property(name.replace("^", ""), name.startsWith("^")));
            at = end + 2;
            return;
        }
        depthInClass++;
        // A bracket that comes first is a member.
        int first = source.startsWith("^", at + 1) ? at + 2 : at + 1;
        copyTo(source.startsWith("]", first) ? first + 1 : first);
    }

    /** ICU takes scripts and properties by their bare names, in any case. */
    private static String property(String name, boolean negated) {
        String spelling = UnicodeNames.jdkSpelling(name);
        return (negated ? "\\P{" : "\\p{") + spelling + "}";
    }

    private void copyThrough(String closer) {
        int end = source.indexOf(closer, at + 1);
        copyTo(end < 0 ? source.length() : end + closer.length());
    }

    private void copyTo(int end) {
        int stop = Math.min(end, source.length());
        out.append(source, at, stop);
        at = stop;
    }
}
