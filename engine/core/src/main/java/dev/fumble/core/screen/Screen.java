package dev.fumble.core.screen;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a user can see and touch at one moment. */
public final class Screen {
    /** The kind of window that is on top. */
    public enum Layer {
        ACTIVITY,
        DIALOG,
        /** A menu, a drop-down list or another popup. */
        POPUP,
        /** Not the app's: a permission dialog, or another app that it opened. */
        FOREIGN
    }

    private static final int TRAITS = Widget.Trait.values().length;

    private final String activity;
    private final Layer layer;
    private final Widget root;
    private final WidgetList widgets;

    // Filled when first asked for. Threads that race make equal values, whose fields are final.
    private final @Nullable WidgetList[] byTrait = new WidgetList[TRAITS];
    private @Nullable NameIndex names;

    private Screen(String activity, Layer layer, Widget root) {
        this.activity = activity;
        this.layer = layer;
        this.root = root;
        widgets = root.tree();
    }

    public static Screen of(String activity, Layer layer, Widget root) {
        return new Screen(activity, layer, root);
    }

    /** The class name of the activity in front, or empty if there is none. */
    public String activity() {
        return activity;
    }

    public Layer layer() {
        return layer;
    }

    /** Holds the windows that can be touched. Those under a modal window are left out. */
    public Widget root() {
        return root;
    }

    /** Every widget, each before its children. */
    public List<Widget> widgets() {
        return widgets;
    }

    /** Those of {@link #widgets()} that have a trait. */
    @SuppressWarnings("EnumOrdinal")
    public List<Widget> widgetsWith(Widget.Trait trait) {
        WidgetList known = byTrait[trait.ordinal()];
        if (known == null) {
            known = widgets.with(trait);
            byTrait[trait.ordinal()] = known;
        }
        return known;
    }

    NameIndex names() {
        NameIndex known = names;
        if (known == null) {
            known = new NameIndex(widgets);
            names = known;
        }
        return known;
    }

    /** A selector that finds this very widget here, and is likely to find it again when the screen has changed. */
    public Selector selectorOf(Widget widget) {
        return new SelectorMaker(this).exactly(widget);
    }

    /** A selector for tapping or long-pressing a widget. A row with no name of its own is named by a text in it. */
    public Selector selectorToPress(Widget widget) {
        return new SelectorMaker(this).toPress(widget);
    }
}
