package dev.fumble.adb.internal.ui;

import dev.fumble.agent.internal.wire.Box;
import dev.fumble.agent.internal.wire.Node;
import dev.fumble.agent.internal.wire.Window;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Turns the nodes of one look into widgets, named as the embedded device names them. */
final class WidgetTree {
    private final Box display;
    private final boolean permissionDialog;

    /** What would take a touch before the node being read. Nodes are read front to back, so this only grows. */
    private final List<Box> inFront;

    WidgetTree(Box display, List<Box> foreignWindows, boolean permissionDialog) {
        this.display = display;
        this.permissionDialog = permissionDialog;
        inFront = new ArrayList<>(foreignWindows);
    }

    Widget of(List<Window> backToFront) {
        Deque<Widget> roots = new ArrayDeque<>();
        for (int i = backToFront.size() - 1; i >= 0; i--) {
            Window window = backToFront.get(i);
            widget(Objects.requireNonNull(window.root())).ifPresent(roots::push);
            inFront.add(window.bounds());
        }
        Widget.Builder root = Widget.builder("android.view.Display").bounds(bounds(display));
        roots.forEach(root::child);
        return root.build();
    }

    private Optional<Widget> widget(Node node) {
        Box visible = node.bounds().within(display);
        if (visible.isEmpty()) {
            return Optional.empty();
        }
        String id = node.id().replaceFirst("^[\\w.]+:id/", "");
        // Newer dialogs allow "while using the app" where older ones allow, and link to the phone's settings.
        boolean offLimits = (permissionDialog && !id.matches("permission_(allow|deny).*")) || isTextTool(node);
        int x = (visible.left() + visible.right()) / 2;
        int y = (visible.top() + visible.bottom()) / 2;
        Widget.Builder widget = Widget.builder(node.type())
                .id(permissionDialog ? id.replace("allow_foreground_only_", "allow_") : id)
                .text(node.text())
                .hint(node.hint())
                .description(node.description())
                .inputType(node.inputType())
                .bounds(bounds(visible))
                .trait(Trait.COVERED, inFront.stream().anyMatch(other -> other.contains(x, y)));
        node.flags().forEach(flag -> widget.trait(Trait.valueOf(flag.name()), !offLimits));
        Deque<Widget> children = new ArrayDeque<>();
        for (int i = node.children().size() - 1; i >= 0; i--) {
            Optional<Widget> child = widget(node.children().get(i));
            child.ifPresent(children::push);
            // An open drawer takes every touch that is meant for the content beside it.
            if (child.isPresent() && i > 0 && node.type().endsWith("DrawerLayout")) {
                inFront.add(visible);
            }
        }
        children.forEach(widget::child);
        if (!Collections.disjoint(
                node.flags(), Set.of(Node.Flag.CLICKABLE, Node.Flag.LONG_CLICKABLE, Node.Flag.LIST))) {
            inFront.add(visible);
        }
        return Optional.of(widget.build());
    }

    /** Paste and Autofill would hand the app the owner's secrets, and only their translated labels tell them from the rest. */
    private static boolean isTextTool(Node node) {
        return node.children().stream()
                .anyMatch(child -> child.id().startsWith("android:id/floating_toolbar_menu_item_"));
    }

    private static Bounds bounds(Box box) {
        return new Bounds(box.left(), box.top(), box.right(), box.bottom());
    }
}
