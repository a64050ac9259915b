package dev.fumble.os.internal.home;

import android.app.PendingIntent;
import android.content.Intent;
import android.widget.RemoteViews;
import dev.fumble.os.internal.services.AppContext;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of the instructions in a {@link RemoteViews}. Their fields are found by type, since each API level renames them. */
record RemoteAction(Object action) {
    /** Those of the layout that suits the display. Only on the app's main thread. */
    static List<RemoteAction> allOf(RemoteViews views) {
        Object chosen = Reflect.ask(views, "getRemoteViewsToApply", AppContext.get());
        return Reflect.find(chosen, "mActions") instanceof List<?> actions
                ? actions.stream().map(RemoteAction::new).toList()
                : List.of();
    }

    int viewId() {
        return Reflect.get(action, Api.atLeast(35) ? "mViewId" : "viewId", Integer.class);
    }

    boolean isClick() {
        return is("SetOnClick");
    }

    boolean isTemplate() {
        return is("SetPendingIntentTemplate");
    }

    boolean isAdapter() {
        return is("SetRemoteViewsAdapterIntent") || is("SetRemoteCollection");
    }

    @Nullable
    PendingIntent pendingIntent() {
        return part(holder(), PendingIntent.class).orElse(null);
    }

    @Nullable
    Intent intent() {
        return part(holder(), Intent.class).orElse(null);
    }

    boolean changesChildren() {
        return is("ViewGroupAction");
    }

    /** What such a change adds. Empty if it removes the children. */
    Optional<RemoteViews> nested() {
        return part(action, RemoteViews.class);
    }

    /** Those that an adapter brings along, as it can from Android 12. */
    List<RemoteViews> rows() {
        Object items = is("SetRemoteCollection") ? Reflect.find(action, "mItems") : null;
        return items == null
                ? List.of()
                : part(items, RemoteViews[].class).map(List::of).orElse(List.of());
    }

    private boolean is(String kind) {
        return action.getClass().getSimpleName().startsWith(kind);
    }

    private Object holder() {
        return is("SetOnClickResponse") ? Reflect.get(action, "mResponse", Object.class) : action;
    }

    private static <T> Optional<T> part(Object holder, Class<T> type) {
        for (Field field : holder.getClass().getDeclaredFields()) {
            // An inner class has a field for the views that it belongs to.
            if (field.getType() == type && !field.getName().startsWith("this$")) {
                return Optional.ofNullable(type.cast(Reflect.find(holder, field.getName())));
            }
        }
        return Optional.empty();
    }
}
