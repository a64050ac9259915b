package dev.fumble.os.internal.graphics;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import org.jspecify.annotations.Nullable;

/** What lies behind a {@code Paint}. Styles, caps, joins and alignments are Android's numbers. */
public final class Pen implements Cloneable {
    static final int FILL = 0;
    static final int STROKE = 1;

    public int flags;
    public int color = 0xff000000;
    public int style;
    public int cap;
    public int join;
    public int align;
    public int hinting = 1;
    public float strokeWidth;
    public float miter = 4;
    public float textSize = 12;
    public float textScale = 1;
    public float textSkew;
    public float letterSpacing;

    /** Zero, or the handle of a shader, which is drawn as the one colour in its low half. */
    public long shader;

    /** Zero, or the handle of a filter, which replaces the colour by that in its low half. */
    public long tint;

    public static Pen of(long handle) {
        return handle == 0 ? new Pen() : Handles.get(handle, Pen.class);
    }

    public Pen copy() {
        try {
            return (Pen) clone();
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The handle of a shader or filter that stands for one colour. */
    public static long handleOfColor(int color) {
        return 1L << Integer.SIZE | Integer.toUnsignedLong(color);
    }

    int visibleColor() {
        long source = tint != 0 ? tint : shader;
        int alpha = ((int) source >>> 24) * (color >>> 24) / 255;
        return source == 0 ? color : alpha << 24 | ((int) source & 0xffffff);
    }

    public float top() {
        return JavaGraphics.font().top() * textSize;
    }

    public float ascent() {
        return JavaGraphics.font().ascent() * textSize;
    }

    public float descent() {
        return JavaGraphics.font().descent() * textSize;
    }

    public float bottom() {
        return JavaGraphics.font().bottom() * textSize;
    }

    /** Whole pixels, as hinted text has. */
    float advance(char character) {
        float ems = JavaGraphics.font().advance(character);
        return ems == 0 ? 0 : (float) Math.rint((ems + letterSpacing) * textSize * textScale);
    }

    public float width(CharSequence text) {
        return measure(text, null, 0);
    }

    /** Also writes the width of each character to {@code advances}, from {@code start} on. */
    public float measure(CharSequence text, float @Nullable [] advances, int start) {
        float width = 0;
        for (int i = 0; i < text.length(); i++) {
            float advance = advance(text.charAt(i));
            width += advance;
            if (advances != null) {
                advances[start + i] = advance;
            }
        }
        return width;
    }

    /** How many characters from one end fit in a width. */
    public int fitting(CharSequence text, boolean forwards, float width) {
        float used = 0;
        for (int count = 0; count < text.length(); count++) {
            used += advance(text.charAt(forwards ? count : text.length() - 1 - count));
            if (used > width) {
                return count;
            }
        }
        return text.length();
    }

    /** Whether the cursor can stand before this character. */
    public static boolean startsCluster(char character) {
        return JavaGraphics.font().advance(character) != 0 || Character.isISOControl(character);
    }

    /** The shapes of the text, aligned to a point on its baseline. */
    public Shape outline(CharSequence text, float x, float y) {
        Path2D outline = new Path2D.Float();
        float left = x - width(text) * align / 2;
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (advance(character) != 0 && !Character.isWhitespace(character)) {
                AffineTransform place =
                        new AffineTransform(textSize * textScale, 0, textSize * textSkew, textSize, left, y);
                outline.append(JavaGraphics.font().outline(character).getPathIterator(place), false);
            }
            left += advance(character);
        }
        return outline;
    }
}
