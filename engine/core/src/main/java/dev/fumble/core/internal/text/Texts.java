package dev.fumble.core.internal.text;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Makes foreign text safe to show, and names things by their content. */
public final class Texts {
    /** A whole line of a wrong file may be taken for a name. */
    private static final int LONGEST_NAME = 200;

    private Texts() {}

    /** One line in which nothing can steer a terminal. */
    public static String line(String text) {
        return escape(text, "");
    }

    /** Like {@link #line}, but line breaks and tabs stay. */
    public static String block(String text) {
        return escape(text.replace("\r\n", "\n"), "\n\t");
    }

    /** In double quotes, escaped as YAML reads it. */
    public static String quoted(String text) {
        return '"' + line(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    private static String escape(String text, String kept) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int point = text.codePointAt(i);
            if (isVisible(point) || kept.indexOf(point) >= 0) {
                out.appendCodePoint(point);
            } else if (point == '\n') {
                out.append("\\n");
            } else if (point == '\t') {
                out.append("\\t");
            } else {
                out.append(Character.isBmpCodePoint(point) ? "\\u%04x".formatted(point) : "\\U%08x".formatted(point));
            }
        }
        return out.toString();
    }

    private static boolean isVisible(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }

    /** The first hexadecimal digits of the SHA-256 of a text. */
    public static String hash(String text, int digits) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(digest).substring(0, digits);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    /** The message for a name that is not among the valid ones. */
    public static String unknown(String what, String given, Collection<String> choices) {
        return "Unknown %s %s. Valid choices: %s."
                .formatted(
                        what,
                        quoted(StringUtils.abbreviate(given, LONGEST_NAME)),
                        choices.isEmpty() ? "none" : String.join(", ", choices));
    }

    /** The name of a constant as files and flags spell it. */
    public static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** A number with its noun, such as "1 step" or "2 steps". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
