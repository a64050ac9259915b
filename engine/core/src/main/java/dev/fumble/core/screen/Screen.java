package dev.fumble.core.screen;

import java.util.ArrayList;
import java.util.List;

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

    private final String activity;
    private final Layer layer;
    private final Widget root;
    private final List<Widget> widgets;

    private Screen(String activity, Layer layer, Widget root) {
        this.activity = activity;
        this.layer = layer;
        this.root = root;
        List<Widget> all = new ArrayList<>();
        collect(root, all);
        this.widgets = List.copyOf(all);
    }

    public static Screen of(String activity, Layer layer, Widget root) {
        return new Screen(activity, layer, root);
    }

    private static void collect(Widget widget, List<Widget> into) {
        into.add(widget);
        List<Widget> children = widget.children();
        for (int i = 0; i < children.size(); i++) {
            collect(children.get(i), into);
        }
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

    /** A selector that finds this very widget here, and is likely to find it again when the screen has changed. */
    public Selector selectorOf(Widget widget) {
        return new SelectorMaker(this).exactly(widget);
    }

    /** A selector for tapping or long-pressing a widget. A row with no name of its own is named by a text in it. */
    public Selector selectorToPress(Widget widget) {
        return new SelectorMaker(this).toPress(widget);
    }
}
