package dev.fumble.os.internal.graphics;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The widths and outlines of a TrueType font, in ems, with no kerning or shaping. The JDK's own reader needs FreeType
 * and Fontconfig, which servers often lack, and its widths vary with them.
 */
final class TrueTypeFont {
    private static final int ON_CURVE = 1;
    private static final int REPEATS = 8;
    private static final int WORD_OFFSETS = 1;
    private static final int MORE_PARTS = 0x20;

    private final ByteBuffer file;
    private final Map<String, Integer> tables = new HashMap<>();
    private final char[] glyphOf = new char[Character.MAX_VALUE + 1];
    private final float unitsPerEm;
    private final int widths;
    private final int lastWidth;

    TrueTypeFont(byte[] bytes) {
        file = ByteBuffer.wrap(bytes);
        for (int entry = 12; entry < 12 + 16 * file.getChar(4); entry += 16) {
            tables.put(new String(bytes, entry, 4, StandardCharsets.US_ASCII), file.getInt(entry + 8));
        }
        unitsPerEm = file.getChar(table("head") + 18);
        widths = table("hmtx");
        lastWidth = file.getChar(table("hhea") + 34) - 1;
        readCharacterMap();
    }

    /** Format 12 lists ranges of characters whose glyphs follow each other. */
    private void readCharacterMap() {
        int record = table("cmap") + 4;
        while (file.getChar(table("cmap") + file.getInt(record + 4)) != 12) {
            record += 8;
        }
        int map = table("cmap") + file.getInt(record + 4);
        for (int range = map + 16; range < map + 16 + 12 * file.getInt(map + 12); range += 12) {
            int first = file.getInt(range);
            for (int character = first;
                    character <= Math.min(file.getInt(range + 4), Character.MAX_VALUE);
                    character++) {
                glyphOf[character] = (char) (file.getInt(range + 8) + character - first);
            }
        }
    }

    float top() {
        return -file.getShort(table("head") + 42) / unitsPerEm;
    }

    float ascent() {
        return -file.getShort(table("hhea") + 4) / unitsPerEm;
    }

    float descent() {
        return -file.getShort(table("hhea") + 6) / unitsPerEm;
    }

    float bottom() {
        return -file.getShort(table("head") + 38) / unitsPerEm;
    }

    /** What the font lacks is mostly ideographs and emoji, which are square. */
    float advance(char character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.FORMAT, Character.NON_SPACING_MARK, Character.ENCLOSING_MARK ->
                character == '\t' ? advance(' ') : 0;
            case Character.SURROGATE -> Character.isHighSurrogate(character) ? 1 : 0;
            default ->
                glyphOf[character] == 0
                        ? 1
                        : file.getChar(widths + 4 * Math.min(glyphOf[character], lastWidth)) / unitsPerEm;
        };
    }

    /** With y running down from the baseline. A character that the font lacks is a box. */
    Shape outline(char character) {
        Path2D outline = new Path2D.Float();
        if (glyphOf[character] == 0) {
            return new BasicStroke(0.05f).createStrokedShape(new Rectangle2D.Float(0.15f, -0.7f, 0.7f, 0.7f));
        }
        addGlyph(outline, glyphOf[character], 0, 0);
        return outline.createTransformedShape(AffineTransform.getScaleInstance(1 / unitsPerEm, -1 / unitsPerEm));
    }

    private void addGlyph(Path2D outline, int glyph, int x, int y) {
        if (locate(glyph) == locate(glyph + 1)) {
            return;
        }
        ByteBuffer in = file.duplicate().position(table("glyf") + locate(glyph));
        int contours = in.getShort();
        in.position(in.position() + 8);
        if (contours > 0) {
            addContours(outline, in, contours, x, y);
            return;
        }
        int flags = MORE_PARTS;
        while ((flags & MORE_PARTS) != 0) {
            flags = in.getChar();
            int part = in.getChar();
            boolean words = (flags & WORD_OFFSETS) != 0;
            addGlyph(outline, part, x + (words ? in.getShort() : in.get()), y + (words ? in.getShort() : in.get()));
            // One, two or four numbers may follow that scale the part. Accents look fine without.
            in.position(
                    in.position() + ((flags & 0x08) != 0 ? 2 : (flags & 0x40) != 0 ? 4 : (flags & 0x80) != 0 ? 8 : 0));
        }
    }

    private static void addContours(Path2D outline, ByteBuffer in, int contours, int x, int y) {
        int[] ends = new int[contours];
        Arrays.setAll(ends, contour -> in.getChar() + 1);
        int hints = in.getChar();
        in.position(in.position() + hints);
        int[] flags = new int[ends[contours - 1]];
        for (int point = 0; point < flags.length; ) {
            int flag = in.get();
            int count = 1 + ((flag & REPEATS) == 0 ? 0 : in.get() & 0xff);
            Arrays.fill(flags, point, point + count, flag);
            point += count;
        }
        float[] xs = coordinates(in, flags, x, 0x02, 0x10);
        float[] ys = coordinates(in, flags, y, 0x04, 0x20);
        int start = 0;
        for (int end : ends) {
            // Going from the middle of one edge to that of the next works whichever points lie on the curve.
            outline.moveTo((xs[end - 1] + xs[start]) / 2, (ys[end - 1] + ys[start]) / 2);
            for (int point = start; point < end; point++) {
                int next = point + 1 == end ? start : point + 1;
                if ((flags[point] & ON_CURVE) != 0) {
                    outline.lineTo(xs[point], ys[point]);
                } else if ((flags[next] & ON_CURVE) != 0) {
                    outline.quadTo(xs[point], ys[point], xs[next], ys[next]);
                } else {
                    outline.quadTo(xs[point], ys[point], (xs[point] + xs[next]) / 2, (ys[point] + ys[next]) / 2);
                }
            }
            outline.closePath();
            start = end;
        }
    }

    private static float[] coordinates(ByteBuffer in, int[] flags, int origin, int isByte, int positiveOrSame) {
        float[] values = new float[flags.length];
        int value = origin;
        for (int point = 0; point < flags.length; point++) {
            boolean marked = (flags[point] & positiveOrSame) != 0;
            if ((flags[point] & isByte) != 0) {
                value += (in.get() & 0xff) * (marked ? 1 : -1);
            } else if (!marked) {
                value += in.getShort();
            }
            values[point] = value;
        }
        return values;
    }

    private int locate(int glyph) {
        boolean isLong = file.getShort(table("head") + 50) != 0;
        return isLong ? file.getInt(table("loca") + 4 * glyph) : 2 * file.getChar(table("loca") + 2 * glyph);
    }

    private int table(String name) {
        return Objects.requireNonNull(tables.get(name), name);
    }
}
