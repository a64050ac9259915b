package dev.fumble.os.internal.home;

import android.app.PendingIntent;
import android.content.Intent;
import android.graphics.drawable.Icon;
import android.os.Binder;
import android.os.IBinder;
import android.service.quicksettings.IQSService;
import android.service.quicksettings.Tile;
import android.service.quicksettings.TileService;
import dev.fumble.os.internal.am.PendingIntents;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Implementations;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.Timeline;
import dev.fumble.os.internal.services.SystemConnection;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Quick Settings' side of one tile. A tap opens the panel, presses the tile and closes the panel again. */
final class QuickTile {
    /** Between these steps. All three fit in the second for which an event waits. */
    private static final Duration GLANCE = Duration.ofMillis(400);

    private static final Duration STAYS_BOUND = Duration.ofSeconds(30);

    private final Phone phone;
    private final Intent binding;
    private final IBinder windowToken = new Binder();
    private Tile tile = new Tile();
    private boolean added;
    private boolean showsDialog;
    private @Nullable SystemConnection connection;
    private @Nullable IBinder service;
    private Timeline.@Nullable Timer next;

    QuickTile(Phone phone, Tiles.Offer offer) {
        this.phone = phone;
        tile.setLabel(offer.label());
        if (offer.icon() != 0) {
            tile.setIcon(Icon.createWithResource(offer.service().getPackageName(), offer.icon()));
        }
        binding = new Intent()
                .setComponent(offer.service())
                .putExtra(
                        TileService.EXTRA_SERVICE,
                        Implementations.of(IQSService.class, this).asBinder())
                .putExtra(TileService.EXTRA_TOKEN, new Binder());
    }

    void tap() {
        phone.timeline().cancel(next);
        if (service != null) {
            listen();
        } else if (connection == null) {
            connection = SystemConnection.open(phone, new Intent(binding), this::connected)
                    .orElse(null);
        }
    }

    boolean admitsDialog(@Nullable Object token) {
        return windowToken.equals(token);
    }

    private void connected(IBinder binder) {
        service = binder;
        if (!added) {
            added = true;
            tell("onTileAdded");
        }
        listen();
    }

    private void listen() {
        tell("onStartListening");
        later(GLANCE, this::press);
    }

    private void press() {
        if (tile.getState() != Tile.STATE_UNAVAILABLE) {
            tell("onClick", windowToken);
        }
        later(GLANCE, this::stopListening);
    }

    private void stopListening() {
        if (!showsDialog) {
            tell("onStopListening");
            later(STAYS_BOUND, this::unbind);
        }
    }

    private void unbind() {
        if (connection != null) {
            connection.close();
        }
        connection = null;
        service = null;
    }

    void processDied() {
        phone.timeline().cancel(next);
        connection = null;
        service = null;
        showsDialog = false;
    }

    private void later(Duration delay, Runnable step) {
        phone.timeline().cancel(next);
        next = phone.timeline().after(delay, step);
    }

    /** The framework's side only posts to the app's main thread. */
    private void tell(String method, Object... arguments) {
        if (service != null) {
            Reflect.call(service, method, arguments);
        }
    }

    @Answers
    Tile getTile() {
        return tile;
    }

    @Answers
    void updateQsTile(Call call) {
        tile = call.get(Tile.class);
    }

    @Answers
    void onShowDialog() {
        showsDialog = true;
    }

    @Answers
    void onDialogHidden() {
        showsDialog = false;
        later(Duration.ZERO, this::stopListening);
    }

    @Answers
    void startUnlockAndRun() {
        tell("onUnlockComplete");
    }

    @Answers
    void startActivity(Call call) {
        phone.service(PendingIntents.class).send(call.get(PendingIntent.class), null);
    }
}
