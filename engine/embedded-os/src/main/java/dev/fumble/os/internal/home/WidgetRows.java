package dev.fumble.os.internal.home;

import android.content.Intent;
import android.os.IBinder;
import android.widget.RemoteViews;
import com.android.internal.widget.IRemoteViewsFactory;
import dev.fumble.os.internal.binder.BinderThread;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.services.SystemConnection;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Asks the app for the rows of a widget's list, in the order in which a launcher does. */
final class WidgetRows {
    /** About as many as a widget shows. */
    private static final int MOST_ROWS = 5;

    private static final Duration TO_LOAD = Duration.ofSeconds(1);

    private WidgetRows() {}

    static List<RemoteLayout> load(Phone phone, RemoteLayout.Collection collection) {
        Intent service = collection.service();
        List<RemoteViews> rows = service == null ? collection.given() : fromService(phone, service);
        return rows.stream()
                .limit(MOST_ROWS)
                .flatMap(row -> RemoteLayout.inflate(phone, List.of(row)).stream())
                .toList();
    }

    private static List<RemoteViews> fromService(Phone phone, Intent service) {
        List<RemoteViews> rows = new ArrayList<>();
        SystemConnection.open(
                        phone,
                        Parcels.copy(service),
                        binder -> phone.service(BinderThread.class).post(() -> read(binder, rows)))
                .ifPresent(connection -> {
                    phone.timeline().runFor(TO_LOAD);
                    connection.close();
                });
        return List.copyOf(rows);
    }

    /** The framework's side of the factory turns what the app throws into a crash. */
    private static void read(IBinder binder, List<RemoteViews> rows) {
        if (!(binder instanceof IRemoteViewsFactory factory)) {
            return;
        }
        for (String question : List.of("onDataSetChanged", "hasStableIds", "getViewTypeCount", "getLoadingView")) {
            Reflect.call(factory, question);
        }
        int count = (Integer) Objects.requireNonNull(Reflect.call(factory, "getCount"));
        for (int position = 0; position < Math.min(count, MOST_ROWS); position++) {
            if (Reflect.call(factory, "getViewAt", position) instanceof RemoteViews row) {
                rows.add(row);
            }
            Reflect.call(factory, "getItemId", position);
        }
    }
}
