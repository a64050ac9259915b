package dev.fumble.os.internal.ui;

import dev.fumble.os.internal.am.Lifecycle;
import dev.fumble.os.internal.am.SplitScreen;
import dev.fumble.os.internal.hardware.Locations;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.services.Clipboard;
import dev.fumble.os.internal.services.Connectivity;
import dev.fumble.os.internal.services.DateAndTime;
import dev.fumble.os.internal.services.DoNotDisturb;
import dev.fumble.os.internal.services.Power;
import dev.fumble.os.internal.storage.Storage;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.wm.Appearance;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The phone's settings that a user can change while an app runs. */
final class Switches {
    /** Android 14 raised the largest from 130%. */
    private static final Map<String, Float> FONT_SCALES =
            Map.of("small", 0.85f, "default", 1f, "large", 1.15f, "largest", Api.atLeast(34) ? 2f : 1.3f);

    /** Settings offers 85% of the density, and as much more as leaves the screen 320 dp wide. */
    private static final Map<String, Integer> DENSITIES =
            Map.of("small", 272, "default", Appearance.DEFAULT_DENSITY, "large", 360);

    private final Phone phone;
    private final Interruptions interruptions;

    Switches(Phone phone, Interruptions interruptions) {
        this.phone = phone;
        this.interruptions = interruptions;
    }

    /** False if there is no such setting or value, or it does not apply to what is on the screen. */
    boolean set(String name, String given) {
        String value = given.toLowerCase(Locale.ROOT);
        boolean on = value.equals("on");
        switch (name) {
            case "airplaneMode" -> phone.service(Connectivity.class).setAirplaneMode(on);
            case "batterySaver" -> phone.service(Power.class).setPowerSaveMode(on);
            case "doNotDisturb" -> phone.service(DoNotDisturb.class).set(on);
            case "keepActivities" -> phone.service(Lifecycle.class).keepActivities(on);
            case "location" -> phone.service(Locations.class).setEnabled(on);
            case "network" -> phone.service(Connectivity.class).setOnline(on);
            case "nightMode" -> phone.service(Appearance.class).setNight(on);
            case "splitScreen" -> {
                return phone.service(SplitScreen.class).set(on);
            }
            default -> {
                Optional<Runnable> change = inAnotherApp(name, value);
                change.ifPresent(interruptions::elsewhere);
                return change.isPresent();
            }
        }
        return true;
    }

    private Optional<Runnable> inAnotherApp(String name, String value) {
        Appearance appearance = phone.service(Appearance.class);
        DateAndTime time = phone.service(DateAndTime.class);
        return switch (name) {
            case "language" ->
                change(
                        Optional.of(Locale.forLanguageTag(value))
                                .filter(locale -> !locale.getLanguage().isEmpty()),
                        appearance::setLocale);
            case "fontSize" -> change(Optional.ofNullable(FONT_SCALES.get(value)), appearance::setFontScale);
            case "displaySize" -> change(Optional.ofNullable(DENSITIES.get(value)), appearance::setDensity);
            case "timeZone" ->
                change(
                        ZoneId.getAvailableZoneIds().stream()
                                .filter(value::equalsIgnoreCase)
                                .findAny(),
                        time::setZone);
            case "clock" ->
                change(
                        Optional.of(value)
                                .filter(hours -> hours.matches("-?[0-9]{1,5}"))
                                .map(Integer::valueOf),
                        time::setHoursAhead);
            case "clipboard" -> change(Optional.of(value), phone.service(Clipboard.class)::copyInAnotherApp);
            case "hour24" -> change(Optional.of(value.equals("on")), time::setHour24);
            case "storage" -> change(Optional.of(value), this::setStorage);
            default -> Optional.empty();
        };
    }

    private static <T> Optional<Runnable> change(Optional<T> value, Consumer<T> setter) {
        return value.map(present -> () -> setter.accept(present));
    }

    private void setStorage(String state) {
        Storage storage = phone.service(Storage.class);
        storage.setMounted(!state.equals("off"));
        storage.setFull(state.equals("full"));
    }
}
