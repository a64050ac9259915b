package dev.fumble.protocol.internal;

import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import java.io.IOException;
import java.util.List;

/** Screens as bytes. */
final class ScreenCodec {
    private static final Widget.Trait[] TRAITS = Widget.Trait.values();
    private static final Screen.Layer[] LAYERS = Screen.Layer.values();

    /** Android's own main thread overflows its stack far sooner. This keeps a damaged message from overflowing ours. */
    private static final int MAX_DEPTH = 1000;

    private static final int USUAL_WIDGET_BYTES = 24;

    private ScreenCodec() {}

    /** A message within the message, so that equal screens have equal bytes. */
    static void write(MessageWriter out, Screen screen) {
        MessageWriter own = out.inner(USUAL_WIDGET_BYTES * screen.widgets().size())
                .text(screen.activity())
                .constant(screen.layer());
        writeWidget(own, screen.root());
        out.bytes(own.toBytes());
    }

    static Screen decode(MessageReader in) throws IOException {
        return Screen.of(in.text(), in.constant(LAYERS), readWidget(in, 0));
    }

    static void writeWidget(MessageWriter out, Widget widget) {
        Bounds bounds = widget.bounds();
        out.recurringText(widget.type())
                .recurringText(widget.id())
                .recurringText(widget.text())
                .recurringText(widget.hint())
                .recurringText(widget.description())
                .number(widget.inputType())
                .number(bounds.left())
                .number(bounds.top())
                .number(bounds.right())
                .number(bounds.bottom())
                .number(traitBits(widget));
        List<Widget> children = widget.children();
        out.number(children.size());
        for (int i = 0; i < children.size(); i++) {
            writeWidget(out, children.get(i));
        }
    }

    private static int traitBits(Widget widget) {
        int bits = 0;
        for (int i = 0; i < TRAITS.length; i++) {
            bits |= widget.is(TRAITS[i]) ? 1 << i : 0;
        }
        return bits;
    }

    static Widget readWidget(MessageReader in) throws IOException {
        return readWidget(in, 0);
    }

    private static Widget readWidget(MessageReader in, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw MessageReader.damaged("widgets nest more than " + MAX_DEPTH + " deep");
        }
        Widget.Builder widget = Widget.builder(in.text())
                .id(in.text())
                .text(in.text())
                .hint(in.text())
                .description(in.text())
                .inputType(in.number())
                .bounds(new Bounds(in.number(), in.number(), in.number(), in.number()));
        int traits = in.number();
        if (traits >>> TRAITS.length != 0) {
            throw MessageReader.damaged("a widget has an unknown trait");
        }
        for (int i = 0; i < TRAITS.length; i++) {
            widget.trait(TRAITS[i], (traits & (1 << i)) != 0);
        }
        for (int left = in.count(); left > 0; left--) {
            widget.child(readWidget(in, depth + 1));
        }
        return widget.build();
    }
}
