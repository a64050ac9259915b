package dev.fumble.os.internal.ui;

import android.content.Intent;
import android.media.AudioManager;
import dev.fumble.os.internal.hardware.Locations;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.services.Alarms;
import dev.fumble.os.internal.services.AppWidgets;
import dev.fumble.os.internal.services.Connectivity;
import dev.fumble.os.internal.services.DateAndTime;
import dev.fumble.os.internal.services.Jobs;
import dev.fumble.os.internal.services.Power;
import dev.fumble.os.internal.services.SystemBroadcasts;
import dev.fumble.os.internal.storage.Storage;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Has the system send a broadcast by making happen what it announces. So it comes among the broadcasts that it comes
 * among on a phone, and what the app then asks of the system agrees with it.
 */
final class Occasions {
    private final Phone phone;
    private final Interruptions interruptions;
    private final SystemBroadcasts broadcasts;

    Occasions(Phone phone, Interruptions interruptions) {
        this.phone = phone;
        this.interruptions = interruptions;
        broadcasts = phone.service(SystemBroadcasts.class);
    }

    /** False if the action is not modelled, or no receiver of the app's would get it. */
    boolean broadcast(String action) {
        Optional<String> occasion = broadcasts.occasionOf(action);
        occasion.ifPresent(name -> bringAbout(name, new Intent(action)));
        return occasion.isPresent();
    }

    private void bringAbout(String occasion, Intent intent) {
        Power power = phone.service(Power.class);
        Connectivity network = phone.service(Connectivity.class);
        Storage storage = phone.service(Storage.class);
        AppWidgets widgets = phone.service(AppWidgets.class);
        switch (occasion) {
            case "nothing" -> broadcasts.send(intent);
            case "boot" ->
                interruptions.restart(() -> {
                    phone.service(Alarms.class).removeAll();
                    phone.service(Jobs.class).forgetUnlessPersisted();
                    broadcasts.send(intent);
                });
            case "update" -> interruptions.restart(() -> broadcasts.send(intent));
            case "plug" -> thereAndBack(power::setPlugged, true);
            case "unplug" -> thereAndBack(power::setPlugged, false);
            case "drain" -> thereAndBack(power::setLow, true);
            case "recharge" -> thereAndBack(power::setLow, false);
            case "batterySaver" -> thereAndBack(power::setPowerSaveMode, power.isPowerSaveMode());
            case "reconnect" -> thereAndBack(network::setOnline, network.hasSignal());
            case "flight" -> thereAndBack(network::setAirplaneMode, network.isAirplaneMode());
            case "location" ->
                thereAndBack(
                        phone.service(Locations.class)::setEnabled,
                        phone.service(Locations.class).isEnabled());
            case "zone" -> phone.service(DateAndTime.class).announceZone();
            case "headset" -> thereAndBack(this::setHeadset, false);
            case "remount" -> interruptions.elsewhere(() -> thereAndBack(storage::setMounted, storage.isMounted()));
            case "fill" -> thereAndBack(storage::setFull, storage.isFull());
            case "screenOff" -> interruptions.screenOff();
            case "call" -> interruptions.call();
            case "addWidget" -> interruptions.elsewhere(widgets::addOrUpdateAll);
            case "removeWidget" ->
                interruptions.elsewhere(() -> {
                    interruptions.step(widgets::addOrUpdateAll, User.SETTLE);
                    interruptions.step(widgets::clearHomeScreen, Duration.ZERO);
                });
            default ->
                throw new IllegalArgumentException("system-broadcasts.txt names an unknown occasion: " + occasion);
        }
    }

    /** Makes sure of a change to this state, by way of its opposite. */
    private void thereAndBack(Consumer<Boolean> state, boolean last) {
        interruptions.step(() -> state.accept(!last), User.SETTLE);
        interruptions.step(() -> state.accept(last), Duration.ZERO);
    }

    private void setHeadset(boolean plugged) {
        if (!plugged) {
            broadcasts.send(new Intent(AudioManager.ACTION_AUDIO_BECOMING_NOISY));
        }
        broadcasts.sendSticky(new Intent(AudioManager.ACTION_HEADSET_PLUG).putExtra("state", plugged ? 1 : 0));
    }
}
