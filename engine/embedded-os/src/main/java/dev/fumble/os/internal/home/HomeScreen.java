package dev.fumble.os.internal.home;

import android.app.Activity;
import android.app.PendingIntent;
import android.appwidget.AppWidgetManager;
import android.appwidget.AppWidgetProviderInfo;
import android.content.Intent;
import android.graphics.Rect;
import dev.fumble.os.internal.am.Callers;
import dev.fumble.os.internal.am.Lifecycle;
import dev.fumble.os.internal.am.PendingIntents;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.services.AppWidgets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A screen of buttons, one for each thing of the app's that a user could tap on the home screen or in Quick Settings. */
public final class HomeScreen implements SystemService {
    /** A second one shows whether the app keeps its widgets apart. */
    private static final int MOST_WIDGETS_OF_A_KIND = 2;

    /** More do not fit on the display. */
    private static final int MOST_BUTTONS = 40;

    private static final Duration TO_UPDATE = Duration.ofSeconds(1);

    private final Phone phone;
    private final AppWidgets widgets;
    private final AppShortcuts shortcuts;
    private final Tiles tiles;

    /** The widgets whose own screen of settings has ended with OK. No other of their kinds stays on a phone. */
    private final Set<Integer> configured = new HashSet<>();

    HomeScreen(Phone phone) {
        this.phone = phone;
        widgets = phone.service(AppWidgets.class);
        shortcuts = new AppShortcuts(phone);
        tiles = phone.service(Tiles.class);
    }

    public boolean hasAnythingOfTheApp() {
        return !widgets.providers().isEmpty()
                || shortcuts.exist()
                || !tiles.offered().isEmpty();
    }

    /** Places one of each widget that needs no settings, and shows them all. The app must have left the screen. */
    public void show() {
        List<AppWidgetProviderInfo> kinds =
                phone.process().onMainThread(widgets::describeProviders).orElse(List.of());
        for (AppWidgetProviderInfo kind : kinds) {
            if (kind.configure == null && widgets.onHomeScreen(kind.provider).isEmpty()) {
                widgets.addToHomeScreen(kind.provider);
            }
        }
        phone.timeline().runFor(TO_UPDATE);
        List<StandIn.Choice> choices = new ArrayList<>();
        for (AppShortcuts.Shortcut shortcut : shortcuts.list()) {
            choices.add(
                    choice(shortcut.pinned() ? "pinned_shortcut" : "shortcut", shortcut.label(), () -> open(shortcut)));
        }
        for (Tiles.Offer tile : tiles.describe()) {
            choices.add(choice("tile", tile.label(), () -> tiles.tap(tile)));
        }
        kinds.forEach(kind -> offer(kind, choices));
        if (!phone.outcome().hasEnded()) {
            Callers.show(
                    phone,
                    StandIn.app(
                            "Home screen", choices.stream().limit(MOST_BUTTONS).toArray(StandIn.Choice[]::new)));
        }
    }

    private void offer(AppWidgetProviderInfo kind, List<StandIn.Choice> choices) {
        List<Integer> ready = widgets.onHomeScreen(kind.provider).stream()
                .filter(id -> kind.configure == null || configured.contains(id))
                .toList();
        if (kind.configure != null && ready.size() < MOST_WIDGETS_OF_A_KIND) {
            choices.add(choice("add_widget", "Add the widget " + kind.label, () -> add(kind)));
        }
        for (int id : ready) {
            RemoteLayout.inflate(phone, widgets.updatesOf(id)).ifPresent(layout -> offer(layout, choices));
        }
    }

    private void offer(RemoteLayout layout, List<StandIn.Choice> choices) {
        List<RemoteLayout.Collection> filled = new ArrayList<>();
        for (RemoteLayout.Collection collection : layout.collections()) {
            List<RemoteLayout> rows = WidgetRows.load(phone, collection);
            if (!rows.isEmpty()) {
                filled.add(collection);
            }
            PendingIntent template = collection.template();
            for (RemoteLayout row : rows) {
                for (RemoteLayout.Button button : row.buttons(List.of())) {
                    if (template != null && button.fillIn() != null) {
                        choices.add(choice("widget_row", button.label(), () -> send(template, button.fillIn())));
                    }
                }
            }
        }
        for (RemoteLayout.Button button : layout.buttons(filled)) {
            PendingIntent intent = button.intent();
            if (intent != null) {
                choices.add(choice("widget_" + button.name(), button.label(), () -> send(intent, null)));
            }
        }
    }

    /** The app stays in the background, unless the action brings it forward. */
    private StandIn.Choice choice(String id, String label, Runnable action) {
        return new StandIn.Choice(id, label, () -> {
            phone.service(Lifecycle.class).pressHome();
            action.run();
            return StandIn.Result.CANCELLED;
        });
    }

    private void send(PendingIntent intent, @Nullable Intent fillIn) {
        phone.service(PendingIntents.class).send(intent, withPlace(fillIn == null ? new Intent() : fillIn));
    }

    private void open(AppShortcuts.Shortcut shortcut) {
        Callers.startInOrder(
                phone, shortcut.intents().stream().map(HomeScreen::withPlace).toList());
    }

    /** A launcher says where the tap was, and apps that open a popup there count on it. */
    private static Intent withPlace(Intent intent) {
        Intent placed = new Intent(intent);
        placed.setSourceBounds(new Rect(100, 100, 300, 300));
        return placed;
    }

    private void add(AppWidgetProviderInfo kind) {
        widgets.addToHomeScreen(kind.provider).ifPresent(id -> {
            Intent configure = new Intent(AppWidgetManager.ACTION_APPWIDGET_CONFIGURE)
                    .setComponent(kind.configure)
                    .putExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, id);
            Callers.ask(phone, configure, result -> {
                if (result == Activity.RESULT_OK) {
                    configured.add(id);
                } else {
                    widgets.delete(id);
                }
            });
        });
    }
}
