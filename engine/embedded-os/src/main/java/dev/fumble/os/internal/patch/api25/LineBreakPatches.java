package dev.fumble.os.internal.patch.api25;

import dev.fumble.os.internal.graphics.Handles;
import dev.fumble.os.internal.graphics.Paragraph;
import dev.fumble.os.internal.graphics.Pen;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.util.Reflect;
import java.util.Arrays;
import java.util.List;

/** Connects {@code StaticLayout} to {@link Paragraph}. */
public final class LineBreakPatches {
    private static final String LAYOUT = "android.text.StaticLayout";

    private LineBreakPatches() {}

    @Patch(LAYOUT)
    public static long nNewBuilder() {
        return Handles.add(new Paragraph());
    }

    @Patch(value = LAYOUT + "$Builder", methods = "<init>", mode = Patch.Mode.AFTER)
    public static void builderCreated(Object builder) {
        Handles.freeWith(builder, Reflect.get(builder, "mNativePtr", Long.class));
    }

    @Patch(LAYOUT)
    public static void nSetupParagraph(
            long builder, char[] text, int length, float firstWidth, int firstLines, float restWidth) {
        Paragraph.of(builder).begin(Arrays.copyOf(text, length), firstWidth, firstLines, restWidth);
    }

    @Patch(LAYOUT)
    public static float nAddStyleRun(long builder, long paint, int start, int end) {
        return Paragraph.of(builder).measure(Pen.of(paint), start, end);
    }

    @Patch(LAYOUT)
    public static void nAddMeasuredRun(long builder, int start, int end, float[] widths) {
        System.arraycopy(widths, start, Paragraph.of(builder).widths(), start, end - start);
    }

    @Patch(LAYOUT)
    public static void nAddReplacementRun(long builder, int start, int end, float width) {
        Paragraph.of(builder).widths()[start] = width;
    }

    @Patch(LAYOUT)
    public static void nGetWidths(long builder, float[] widths) {
        float[] known = Paragraph.of(builder).widths();
        System.arraycopy(known, 0, widths, 0, known.length);
    }

    @Patch(LAYOUT)
    public static int nComputeLineBreaks(long builder, Object result) {
        List<Paragraph.Line> lines = Paragraph.of(builder).lines();
        int[] ends = new int[lines.size()];
        float[] widths = new float[lines.size()];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = lines.get(i).end();
            widths[i] = lines.get(i).width();
        }
        Reflect.set(result, "breaks", ends);
        Reflect.set(result, "widths", widths);
        Reflect.set(result, "flags", new int[ends.length]);
        return ends.length;
    }
}
