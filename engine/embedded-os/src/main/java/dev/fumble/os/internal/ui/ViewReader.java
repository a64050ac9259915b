package dev.fumble.os.internal.ui;

import android.content.res.Resources;
import android.graphics.Rect;
import android.util.Log;
import android.view.View;
import android.view.ViewGroup;
import android.widget.AbsListView;
import android.widget.Gallery;
import android.widget.TextView;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.wm.AppWindow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the views of one window into widgets. Runs on the app's main thread. */
final class ViewReader {
    private final AppWindow window;
    private final Placements targets;

    /** What would take a touch before the view being read. Views are read front to back, so this only grows. */
    private final List<Rect> inFront = new ArrayList<>();

    ViewReader(AppWindow window, List<AppWindow> windowsAbove, Placements targets) {
        this.window = window;
        this.targets = targets;
        windowsAbove.forEach(above -> inFront.add(above.frame()));
    }

    Optional<Widget> read() {
        return Optional.ofNullable(read(window.root().getView(), false));
    }

    static Bounds bounds(Rect rect) {
        return new Bounds(rect.left, rect.top, rect.right, rect.bottom);
    }

    static String text(@Nullable CharSequence text) {
        return text == null ? "" : text.toString();
    }

    private @Nullable Widget read(View view, boolean inRecycler) {
        if (view.getVisibility() != View.VISIBLE) {
            return null;
        }
        Rect visible = new Rect();
        if (!view.getGlobalVisibleRect(visible)) {
            return null;
        }
        visible.offset(window.frame().left, window.frame().top);
        if (!visible.intersect(window.frame())) {
            return null;
        }
        try {
            return describe(view, visible, inRecycler);
        } catch (RuntimeException e) {
            // Apps override these getters, and a phone would not have called them just now.
            Logcat.add(Log.WARN, "Fumble", "Cannot read a " + view.getClass().getName() + ": " + e);
            return null;
        }
    }

    private Widget describe(View view, Rect visible, boolean inRecycler) {
        String type = ViewTypes.of(view);
        Widget.Builder widget = Widget.builder(type)
                .id(idOf(view))
                .description(text(view.getContentDescription()))
                .bounds(bounds(visible));
        if (view instanceof TextView label) {
            widget.text(text(label.getText())).hint(text(label.getHint())).inputType(label.getInputType());
        }
        boolean recycler = type.endsWith("RecyclerView");
        boolean list = recycler || view instanceof AbsListView || view instanceof Gallery;
        ViewTraits.add(widget, view, list, inRecycler);
        widget.trait(Trait.COVERED, isCovered(visible));
        List<Widget> frontToBack =
                view instanceof ViewGroup group ? children(group, type, recycler, visible) : List.of();
        VirtualNodeReader.addTo(widget, window, view, targets);
        for (int i = frontToBack.size() - 1; i >= 0; i--) {
            widget.child(frontToBack.get(i));
        }
        if (view.isClickable() || view.isLongClickable() || list) {
            inFront.add(visible);
        }
        Widget built = widget.build();
        targets.add(built, window, view);
        return built;
    }

    private boolean isCovered(Rect visible) {
        int x = visible.centerX();
        int y = visible.centerY();
        for (int i = 0; i < inFront.size(); i++) {
            if (inFront.get(i).contains(x, y)) {
                return true;
            }
        }
        return false;
    }

    /** The one in front comes first. */
    private List<Widget> children(ViewGroup group, String type, boolean recycler, Rect visible) {
        View[] backToFront = backToFront(group);
        List<Widget> children = new ArrayList<>(backToFront.length);
        for (int i = backToFront.length - 1; i >= 0; i--) {
            Widget child = read(backToFront[i], recycler);
            if (child != null) {
                children.add(child);
                // An open drawer takes every touch that is meant for the content beside it.
                if (i > 0 && type.endsWith("DrawerLayout")) {
                    inFront.add(visible);
                }
            }
        }
        return children;
    }

    /** A view's height costs two native calls, so each is asked once. Most groups are in order already. */
    private static View[] backToFront(ViewGroup group) {
        View[] views = new View[group.getChildCount()];
        float[] heights = new float[views.length];
        for (int i = 0; i < views.length; i++) {
            View view = group.getChildAt(i);
            float height = views.length > 1 ? view.getZ() : 0;
            int place = i;
            for (; place > 0 && Float.compare(heights[place - 1], height) > 0; place--) {
                views[place] = views[place - 1];
                heights[place] = heights[place - 1];
            }
            views[place] = view;
            heights[place] = height;
        }
        return views;
    }

    private static String idOf(View view) {
        int id = view.getId();
        if (id == View.NO_ID || !Resources.resourceHasPackage(id)) {
            return "";
        }
        return IdNames.of(view.getResources(), id);
    }
}
