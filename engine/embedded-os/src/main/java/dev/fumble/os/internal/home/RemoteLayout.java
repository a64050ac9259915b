package dev.fumble.os.internal.home;

import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import android.util.Log;
import android.view.View;
import android.view.ViewGroup;
import android.widget.AdapterView;
import android.widget.FrameLayout;
import android.widget.RemoteViews;
import android.widget.TextView;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.services.AppContext;
import dev.fumble.os.internal.ui.IdNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What can be tapped in a widget or in one of its rows. The views are inflated, since only they show what is hidden. */
final class RemoteLayout {

    private final Map<View, Button> buttons = new LinkedHashMap<>();
    private final Map<View, Collection> collections = new LinkedHashMap<>();

    /** A widget's own button has an {@code intent}, and that of a row fills in the template of its list. */
    record Button(
            String name,
            String label,
            @Nullable PendingIntent intent,
            @Nullable Intent fillIn) {}

    /** A list, a grid or a stack. Its rows come from a {@code service} of the app's, or else are {@code given}. */
    record Collection(
            @Nullable Intent service,
            List<RemoteViews> given,
            @Nullable PendingIntent template,
            @Nullable View emptyView) {}

    private RemoteLayout() {}

    /** Empty if it cannot be shown. A launcher says so in its place, and the app lives on. */
    static Optional<RemoteLayout> inflate(Phone phone, List<RemoteViews> updates) {
        if (updates.isEmpty()) {
            return Optional.empty();
        }
        return phone.process().onMainThread(() -> {
            RemoteLayout layout = new RemoteLayout();
            try {
                layout.read(updates);
                return layout;
            } catch (RuntimeException e) {
                Logcat.add(Log.WARN, "AppWidgetHostView", "Problem loading widget: " + e);
                return null;
            }
        });
    }

    List<Collection> collections() {
        return List.copyOf(collections.values());
    }

    /** Leaves out what stands in for the {@code filled} collections while they are empty. */
    List<Button> buttons(List<Collection> filled) {
        return buttons.entrySet().stream()
                .filter(button -> filled.stream().noneMatch(each -> isWithin(button.getKey(), each.emptyView())))
                .map(Map.Entry::getValue)
                .toList();
    }

    private void read(List<RemoteViews> updates) {
        Context context = AppContext.get();
        View root = updates.get(0).apply(context, new FrameLayout(context));
        updates.stream().skip(1).forEach(change -> change.reapply(context, root));
        read(
                root,
                updates.stream()
                        .flatMap(views -> RemoteAction.allOf(views).stream())
                        .toList());
    }

    private void read(View root, List<RemoteAction> actions) {
        for (int i = 0; i < actions.size(); i++) {
            RemoteAction action = actions.get(i);
            View view = root.findViewById(action.viewId());
            if (view instanceof AdapterView<?> list && action.isAdapter()) {
                // With no adapter here, the list has made way for what stands in for it while it is empty.
                if (isShown(list.getEmptyView() == null ? list : list.getParent())) {
                    collections.put(list, collection(list, action, actions));
                }
            } else if (view != null && action.isClick() && view.isEnabled() && isShown(view)) {
                String name = IdNames.of(view.getResources(), view.getId());
                buttons.put(view, new Button(name, label(view).orElse(name), action.pendingIntent(), action.intent()));
            } else if (view instanceof ViewGroup group && action.changesChildren()) {
                readNested(group, action, actions.subList(i + 1, actions.size()));
            }
        }
    }

    /** The same layout may be nested many times, with the same ids, so each is found by its place in the group. */
    private void readNested(ViewGroup group, RemoteAction adding, List<RemoteAction> later) {
        List<RemoteAction> changes = later.stream()
                .filter(action -> action.changesChildren() && action.viewId() == adding.viewId())
                .toList();
        View child = group.getChildAt(group.getChildCount() - 1 - changes.size());
        if (child != null && changes.stream().allMatch(action -> action.nested().isPresent())) {
            adding.nested().ifPresent(views -> read(child, RemoteAction.allOf(views)));
        }
    }

    private static Collection collection(AdapterView<?> list, RemoteAction adapter, List<RemoteAction> actions) {
        PendingIntent template = null;
        for (RemoteAction action : actions) {
            if (action.isTemplate() && action.viewId() == list.getId()) {
                template = action.pendingIntent();
            }
        }
        return new Collection(adapter.intent(), adapter.rows(), template, list.getEmptyView());
    }

    private static boolean isShown(@Nullable Object view) {
        for (Object at = view; at instanceof View each; at = each.getParent()) {
            if (each.getVisibility() != View.VISIBLE) {
                return false;
            }
        }
        return true;
    }

    private static boolean isWithin(View view, @Nullable View outer) {
        return view.equals(outer) || (view.getParent() instanceof View parent && isWithin(parent, outer));
    }

    private static Optional<String> label(View view) {
        CharSequence own =
                view instanceof TextView text && text.length() > 0 ? text.getText() : view.getContentDescription();
        String label = Objects.toString(own, "").strip();
        if (!label.isEmpty()) {
            return Optional.of(label);
        }
        Optional<String> inner = Optional.empty();
        if (view instanceof ViewGroup group) {
            for (int i = 0; i < group.getChildCount() && inner.isEmpty(); i++) {
                inner = label(group.getChildAt(i));
            }
        }
        return inner;
    }
}
