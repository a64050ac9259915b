package dev.fumble.core.internal.login;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The ways in which an app may write a text: as it is, in another case, escaped, or in Base64 or hexadecimal. */
final class Spellings {
    /** Anything shorter occurs inside other words by chance, so it counts only as a word of its own, and unencoded. */
    private static final int SHORTEST_ANYWHERE = 4;

    /** Longer secrets are sought in pieces: that finds a token which was cut short, and keeps patterns shallow. */
    private static final int PIECE = 32;

    private static final Map<Integer, String> OTHER_ESCAPES = Map.of(
            (int) ' ', "\\+|%2B",
            (int) '&', "&amp;",
            (int) '<', "&lt;",
            (int) '>', "&gt;",
            (int) '"', "&quot;",
            (int) '\'', "&apos;",
            (int) '\n', "\\\\n",
            (int) '\r', "\\\\r",
            (int) '\t', "\\\\t");

    private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;

    private Spellings() {}

    static List<Pattern> of(String secret) {
        int[] points = secret.codePoints().toArray();
        if (points.length < SHORTEST_ANYWHERE) {
            return List.of(Pattern.compile("(?<![\\p{L}\\p{N}])" + escaped(secret) + "(?![\\p{L}\\p{N}])", ANY_CASE));
        }
        List<Pattern> patterns = new ArrayList<>();
        int length = Math.min(PIECE, points.length);
        // Pieces overlap by half, so that the encodings of one cover the joints of the others.
        for (int start = 0; start < points.length - length; start += PIECE / 2) {
            patterns.addAll(ofPiece(new String(points, start, length)));
        }
        patterns.addAll(ofPiece(new String(points, points.length - length, length)));
        return patterns;
    }

    private static List<Pattern> ofPiece(String piece) {
        byte[] bytes = piece.getBytes(StandardCharsets.UTF_8);
        return List.of(
                Pattern.compile(escaped(piece) + "|" + HexFormat.of().formatHex(bytes), ANY_CASE),
                Pattern.compile(String.join("|", base64(bytes, 0), base64(bytes, 1), base64(bytes, 2))));
    }

    /** Encoders disagree on which characters need escaping, so each may be written in any way. */
    private static String escaped(String text) {
        return text.codePoints().mapToObj(Spellings::escaped).collect(Collectors.joining());
    }

    private static String escaped(int point) {
        String character = Character.toString(point);
        List<String> ways = new ArrayList<>();
        if (point >= 0x80 || !Character.isLetterOrDigit(point)) {
            // Once, or twice as in an address that is passed inside another.
            ways.add(HexFormat.of().withPrefix("%(?:25)?").formatHex(character.getBytes(StandardCharsets.UTF_8)));
            ways.add(character.chars().mapToObj("\\\\u%04x"::formatted).collect(Collectors.joining()));
            ways.add("&#0*%d;|&#x0*%x;".formatted(point, point));
            ways.add("\\\\+" + Pattern.quote(character));
        }
        if (OTHER_ESCAPES.containsKey(point)) {
            ways.add(OTHER_ESCAPES.get(point));
        }
        ways.add(Pattern.quote(character));
        return ways.size() == 1 ? ways.get(0) : "(?:" + String.join("|", ways) + ")";
    }

    /** The digits that depend on these bytes alone, when {@code before} others precede them in their group of three. */
    private static String base64(byte[] bytes, int before) {
        byte[] shifted = new byte[before + bytes.length];
        System.arraycopy(bytes, 0, shifted, before, bytes.length);
        String digits = Base64.getEncoder()
                .encodeToString(shifted)
                .substring((before * Byte.SIZE + 5) / 6, shifted.length * Byte.SIZE / 6);
        return digits.chars()
                .mapToObj(digit -> switch (digit) {
                    case '+' -> "(?:[+-]|%2[Bb])";
                    case '/' -> "(?:[/_]|%2[Ff]|\\\\/)";
                    default -> Character.toString(digit);
                })
                // Android's encoder breaks lines unless it is told not to.
                .collect(Collectors.joining("\\R?"));
    }
}
