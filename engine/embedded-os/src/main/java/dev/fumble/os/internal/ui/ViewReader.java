package dev.fumble.os.internal.ui;

import android.content.res.Resources;
import android.graphics.Rect;
import android.util.Log;
import android.view.View;
import android.view.ViewGroup;
import android.widget.TextView;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.wm.AppWindow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the views of one window into widgets. Runs on the app's main thread. */
final class ViewReader {
    private final AppWindow window;
    private final Map<Widget, Placement> targets;

    /** What would take a touch before the view being read. Views are read front to back, so this only grows. */
    private final List<Rect> inFront;

    ViewReader(AppWindow window, List<Rect> windowsAbove, Map<Widget, Placement> targets) {
        this.window = window;
        this.inFront = new ArrayList<>(windowsAbove);
        this.targets = targets;
    }

    Optional<Widget> read() {
        return Optional.ofNullable(read(window.root().getView()));
    }

    static Bounds bounds(Rect rect) {
        return new Bounds(rect.left, rect.top, rect.right, rect.bottom);
    }

    static String text(@Nullable CharSequence text) {
        return text == null ? "" : text.toString();
    }

    private @Nullable Widget read(View view) {
        Rect visible = new Rect();
        if (view.getVisibility() != View.VISIBLE || !view.getGlobalVisibleRect(visible)) {
            return null;
        }
        visible.offset(window.frame().left, window.frame().top);
        if (!visible.intersect(window.frame())) {
            return null;
        }
        try {
            return describe(view, visible);
        } catch (RuntimeException e) {
            // Apps override these getters, and a phone would not have called them just now.
            Logcat.add(Log.WARN, "Fumble", "Cannot read a " + view.getClass().getName() + ": " + e);
            return null;
        }
    }

    private Widget describe(View view, Rect visible) {
        String type = ViewTypes.of(view);
        Widget.Builder widget = Widget.builder(type)
                .id(idOf(view))
                .description(text(view.getContentDescription()))
                .bounds(bounds(visible));
        if (view instanceof TextView label) {
            widget.text(text(label.getText())).hint(text(label.getHint())).inputType(label.getInputType());
        }
        Set<Trait> traits = ViewTraits.of(view, type);
        if (isCovered(visible)) {
            traits.add(Trait.COVERED);
        }
        traits.forEach(trait -> widget.trait(trait, true));
        children(view, type, visible).forEach(widget::child);
        if (view.isClickable() || view.isLongClickable() || traits.contains(Trait.LIST)) {
            inFront.add(visible);
        }
        Widget built = widget.build();
        targets.put(built, new Placement(window, view));
        return built;
    }

    private boolean isCovered(Rect visible) {
        for (Rect other : inFront) {
            if (other.contains(visible.centerX(), visible.centerY())) {
                return true;
            }
        }
        return false;
    }

    private List<Widget> children(View view, String type, Rect visible) {
        List<Widget> children = new ArrayList<>();
        if (view instanceof ViewGroup group) {
            List<View> backToFront = new ArrayList<>();
            for (int i = 0; i < group.getChildCount(); i++) {
                backToFront.add(group.getChildAt(i));
            }
            backToFront.sort(Comparator.comparingDouble(View::getZ));
            for (int i = backToFront.size() - 1; i >= 0; i--) {
                Widget child = read(backToFront.get(i));
                if (child != null) {
                    children.add(0, child);
                    // An open drawer takes every touch that is meant for the content beside it.
                    if (type.endsWith("DrawerLayout") && i > 0) {
                        inFront.add(visible);
                    }
                }
            }
        }
        children.addAll(0, new VirtualNodeReader(window, view, targets).read());
        return children;
    }

    private static String idOf(View view) {
        int id = view.getId();
        if (id == View.NO_ID || !Resources.resourceHasPackage(id)) {
            return "";
        }
        return IdNames.of(view.getResources(), id);
    }
}
