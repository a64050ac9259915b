package dev.fumble.os.internal.home;

import android.Manifest;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ServiceInfo;
import android.service.quicksettings.TileService;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Components;
import dev.fumble.os.internal.services.AppContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The app's tiles in Quick Settings. */
public final class Tiles implements SystemService {
    private final Phone phone;
    private final Map<ComponentName, QuickTile> added = new HashMap<>();

    record Offer(ComponentName service, String label, int icon) {}

    Tiles(Phone phone) {
        this.phone = phone;
    }

    /** Android offers only those that no other app can bind. */
    List<ServiceInfo> offered() {
        return phone.service(Components.class).services(new Intent(TileService.ACTION_QS_TILE)).stream()
                .filter(service ->
                        service.exported && Manifest.permission.BIND_QUICK_SETTINGS_TILE.equals(service.permission))
                .toList();
    }

    List<Offer> describe() {
        return offered().stream()
                .flatMap(service -> phone.process().onMainThread(() -> describe(service)).stream())
                .toList();
    }

    private static Offer describe(ServiceInfo service) {
        return new Offer(
                service.getComponentName(),
                service.loadLabel(AppContext.get().getPackageManager()).toString(),
                service.getIconResource());
    }

    void tap(Offer tile) {
        added.computeIfAbsent(tile.service(), name -> new QuickTile(phone, tile))
                .tap();
    }

    /** Whether a dialog with this window token belongs to a tap on a tile. */
    public boolean admitsDialog(@Nullable Object token) {
        return added.values().stream().anyMatch(tile -> tile.admitsDialog(token));
    }

    @Override
    public void processDied() {
        added.values().forEach(QuickTile::processDied);
    }
}
