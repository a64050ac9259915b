package dev.fumble.os.internal.ui;

import android.graphics.Rect;
import android.os.Bundle;
import android.view.View;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.view.accessibility.AccessibilityNodeProvider;
import android.widget.NumberPicker;
import android.widget.TextView;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.wm.AppWindow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Reads the widgets that a view draws itself and describes to accessibility services, as Jetpack Compose does. */
final class VirtualNodeReader {
    private static final String TEST_TAG = "androidx.compose.ui.semantics.testTag";

    /** A calendar describes every day that it could scroll to. No screen shows more than this. */
    private static final int MAX_NODES = 1_000;

    private final AppWindow window;
    private final View host;
    private final Placements targets;
    private final Set<Integer> seen = new HashSet<>();

    private VirtualNodeReader(AppWindow window, View host, Placements targets) {
        this.window = window;
        this.host = host;
        this.targets = targets;
    }

    /** Adds a view's own nodes, if it has any, as children of its widget. */
    static void addTo(Widget.Builder widget, AppWindow window, View host, Placements targets) {
        // The providers of chips and pickers only repeat what their views say.
        AccessibilityNodeProvider provider =
                host instanceof TextView || host instanceof NumberPicker ? null : host.getAccessibilityNodeProvider();
        AccessibilityNodeInfo root =
                provider == null ? null : provider.createAccessibilityNodeInfo(AccessibilityNodeProvider.HOST_VIEW_ID);
        if (provider != null && root != null) {
            new VirtualNodeReader(window, host, targets)
                    .children(provider, root)
                    .forEach(widget::child);
        }
    }

    private List<Widget> children(AccessibilityNodeProvider provider, AccessibilityNodeInfo parent) {
        List<Widget> children = new ArrayList<>();
        for (int i = 0; i < parent.getChildCount() && seen.size() < MAX_NODES; i++) {
            long child = parent.getChildId(i);
            int id = AccessibilityNodeInfo.getVirtualDescendantId(child);
            if (id != AccessibilityNodeProvider.HOST_VIEW_ID
                    && AccessibilityNodeInfo.getAccessibilityViewId(child) == host.getAccessibilityViewId()
                    && seen.add(id)) {
                read(provider, id).ifPresent(children::add);
            }
        }
        return children;
    }

    private Optional<Widget> read(AccessibilityNodeProvider provider, int id) {
        AccessibilityNodeInfo node = provider.createAccessibilityNodeInfo(id);
        Rect visible = new Rect();
        if (node == null) {
            return Optional.empty();
        }
        node.getBoundsInScreen(visible);
        if (!visible.intersect(window.frame()) || visible.isEmpty()) {
            return Optional.empty();
        }
        if (Api.atLeast(26) && node.getAvailableExtraData().contains(TEST_TAG)) {
            // Compose ignores a request that has no arguments.
            provider.addExtraDataToAccessibilityNodeInfo(id, node, TEST_TAG, new Bundle());
        }
        List<AccessibilityAction> actions = node.getActionList();
        Widget.Builder widget = Widget.builder(Objects.toString(node.getClassName(), "android.view.View"))
                .id(ViewReader.text(node.getExtras().getCharSequence(TEST_TAG, node.getViewIdResourceName())))
                .text(ViewReader.text(node.getText()))
                .hint(ViewReader.text(Api.atLeast(26) ? node.getHintText() : null))
                .description(ViewReader.text(node.getContentDescription()))
                .inputType(node.getInputType())
                .bounds(ViewReader.bounds(visible))
                .trait(Trait.CLICKABLE, node.isClickable() || actions.contains(AccessibilityAction.ACTION_CLICK))
                .trait(Trait.LONG_CLICKABLE, node.isLongClickable() && !node.isEditable())
                .trait(Trait.EDITABLE, actions.contains(AccessibilityAction.ACTION_SET_TEXT))
                .trait(
                        Trait.TOUCHABLE,
                        node.getRangeInfo() != null && actions.contains(AccessibilityAction.ACTION_SET_PROGRESS))
                .trait(Trait.SCROLLS_UP, actions.contains(AccessibilityAction.ACTION_SCROLL_UP))
                .trait(Trait.SCROLLS_DOWN, actions.contains(AccessibilityAction.ACTION_SCROLL_DOWN))
                .trait(Trait.SCROLLS_LEFT, actions.contains(AccessibilityAction.ACTION_SCROLL_LEFT))
                .trait(Trait.SCROLLS_RIGHT, actions.contains(AccessibilityAction.ACTION_SCROLL_RIGHT))
                .trait(Trait.LIST, node.getCollectionInfo() != null && node.isScrollable())
                .trait(Trait.CHECKABLE, node.isCheckable())
                .trait(Trait.CHECKED, node.isChecked())
                .trait(Trait.SELECTED, node.isSelected())
                .trait(Trait.FOCUSED, node.isFocused())
                .trait(Trait.PASSWORD, node.isPassword())
                .trait(Trait.DISABLED, !node.isEnabled());
        children(provider, node).forEach(widget::child);
        Widget built = widget.build();
        targets.add(built, window, host);
        return Optional.of(built);
    }
}
