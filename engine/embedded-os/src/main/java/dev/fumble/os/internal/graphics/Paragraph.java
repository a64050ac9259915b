package dev.fumble.os.internal.graphics;

import java.nio.CharBuffer;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Breaks a paragraph into lines that are as full as they can be, with no hyphens. */
public final class Paragraph {
    private char[] text = {};
    private float[] widths = {};
    private float firstWidth;
    private int firstLines;
    private float restWidth;

    /** Where a line ends, and its width without the spaces at its end. */
    public record Line(int end, float width) {}

    public static Paragraph of(long handle) {
        return Handles.get(handle, Paragraph.class);
    }

    public void begin(char[] characters, float firstWidth, int firstLines, float restWidth) {
        this.text = characters;
        this.widths = new float[characters.length];
        this.firstWidth = firstWidth;
        this.firstLines = firstLines;
        this.restWidth = restWidth;
    }

    /** One for each character, to be filled in before breaking. */
    public float[] widths() {
        return widths;
    }

    public float measure(Pen pen, int start, int end) {
        return pen.measure(CharBuffer.wrap(text, start, end - start), widths, start);
    }

    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        BreakIterator words = null;
        int start = 0;
        do {
            int end = overflow(start, lines.size() < firstLines ? firstWidth : restWidth);
            if (end < text.length) {
                if (words == null) {
                    words = BreakIterator.getLineInstance(Locale.US);
                    words.setText(new String(text));
                }
                int wordStart = words.preceding(end + 1);
                end = wordStart > start ? wordStart : end;
            }
            lines.add(new Line(end, visibleWidth(start, end)));
            start = end;
        } while (start < text.length);
        return lines;
    }

    /** The first character that does not fit. Spaces may hang over the edge, and a line holds at least one. */
    private int overflow(int start, float room) {
        float used = 0;
        for (int i = start; i < text.length; i++) {
            used += widths[i];
            if (used > room && i > start && widths[i] != 0 && !Character.isWhitespace(text[i])) {
                return i;
            }
        }
        return text.length;
    }

    private float visibleWidth(int start, int end) {
        float width = 0;
        float visible = 0;
        for (int i = start; i < end; i++) {
            width += widths[i];
            visible = Character.isWhitespace(text[i]) ? visible : width;
        }
        return visible;
    }
}
