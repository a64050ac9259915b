package dev.fumble.os.internal.hardware;

import android.Manifest;
import android.app.PendingIntent;
import android.content.Intent;
import android.location.Address;
import android.location.Criteria;
import android.location.ILocationListener;
import android.location.Location;
import android.location.LocationManager;
import android.location.LocationRequest;
import android.os.Bundle;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.am.PendingIntents;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.BinderThread;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.phone.Timeline;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.providers.SettingsStore;
import dev.fumble.os.internal.services.SystemBroadcasts;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A phone that lies still at the observatory in Greenwich. */
@Serves("ILocationManager")
public final class Locations implements SystemService {
    private static final double LATITUDE = 51.4769;
    private static final double LONGITUDE = -0.0005;
    private static final List<String> PROVIDERS = List.of("passive", "gps", "network", "fused");

    /** Soon enough to arrive before the next event. */
    private static final Duration FIRST_FIX = Duration.ofMillis(100);

    /** Later fixes say nothing new, so they come seldom, whatever the app asks for. */
    private static final long MIN_INTERVAL_MILLIS = 10_000;

    private final Phone phone;
    private final Permissions permissions;
    /** By listener or pending intent. */
    private final Map<Object, Timeline.Timer> nextFixes = new LinkedHashMap<>();

    private final Map<Object, String> providerOf = new LinkedHashMap<>();
    private boolean enabled = true;

    Locations(Phone phone) {
        this.phone = phone;
        permissions = phone.service(Permissions.class);
    }

    @Answers("isLocationEnabledForUser")
    public boolean isEnabled() {
        return enabled;
    }

    /** The user's switch. Requests stay, and get fixes again when it is back on. */
    public void setEnabled(boolean on) {
        if (on == enabled) {
            return;
        }
        enabled = on;
        phone.service(SettingsStore.class).put("secure", "location_mode", on ? "3" : "0");
        phone.service(SettingsStore.class).put("secure", "location_providers_allowed", on ? "gps,network" : "");
        providerOf.forEach(this::tellState);
        Intent providers = new Intent(LocationManager.PROVIDERS_CHANGED_ACTION);
        Intent mode = new Intent(LocationManager.MODE_CHANGED_ACTION);
        if (Api.atLeast(30)) {
            providers
                    .putExtra("android.location.extra.PROVIDER_NAME", "gps")
                    .putExtra("android.location.extra.PROVIDER_ENABLED", on);
            mode.putExtra("android.location.extra.LOCATION_ENABLED", on);
        }
        phone.service(SystemBroadcasts.class).send(providers);
        phone.service(SystemBroadcasts.class).send(mode);
    }

    private void tellState(Object target, String provider) {
        boolean on = enabled;
        if (isAlwaysOn(provider)) {
            return;
        }
        if (target instanceof PendingIntent intent) {
            phone.service(PendingIntents.class)
                    .send(intent, new Intent().putExtra(LocationManager.KEY_PROVIDER_ENABLED, on));
        } else {
            String older = on ? "onProviderEnabled" : "onProviderDisabled";
            phone.service(BinderThread.class)
                    .post(() -> Reflect.callByType(
                            target, Api.atLeast(31) ? "onProviderEnabledChanged" : older, provider, on));
        }
    }

    private static boolean isAlwaysOn(@Nullable String provider) {
        return !Api.atLeast(29) && "passive".equals(provider);
    }

    @Answers({"isProviderEnabled", "isProviderEnabledForUser"})
    boolean isProviderEnabled(Call call) {
        return hasProvider(call) && (enabled || isAlwaysOn(call.optional(String.class)));
    }

    @Answers
    List<String> getAllProviders() {
        return new ArrayList<>(Api.atLeast(31) ? PROVIDERS : PROVIDERS.subList(0, PROVIDERS.indexOf("fused")));
    }

    @Answers
    List<String> getProviders(Call call) {
        List<String> providers = getAllProviders();
        providers.removeIf(provider ->
                !permissions.isGranted(permissionFor(provider)) || (call.flag(0) && !enabled && !isAlwaysOn(provider)));
        return providers;
    }

    @Answers
    @Nullable
    String getBestProvider(Call call) {
        return Stream.of("gps", "network", "passive")
                .filter(getProviders(call)::contains)
                .findFirst()
                .orElse(null);
    }

    @Answers
    boolean hasProvider(Call call) {
        return getAllProviders().contains(call.optional(String.class));
    }

    @Answers
    @Nullable
    Object getProviderProperties(Call call) {
        boolean gps = "gps".equals(call.optional(String.class));
        int accuracy = gps ? Criteria.ACCURACY_FINE : Criteria.ACCURACY_COARSE;
        return hasProvider(call)
                ? Reflect.create(
                        call.returnType().getName(),
                        !gps,
                        gps,
                        false,
                        false,
                        gps,
                        gps,
                        gps,
                        Criteria.POWER_LOW,
                        accuracy)
                : null;
    }

    @Answers
    @Nullable
    Location getLastLocation(Call call) {
        String provider = permittedProvider(call);
        return enabled && PROVIDERS.contains(provider) ? fix(provider) : null;
    }

    @Answers
    void getCurrentLocation(Call call) {
        String provider = existingProvider(call);
        Location location = enabled ? fix(provider) : null;
        Object callback = call.get(Reflect.type("android.location.ILocationCallback"));
        phone.service(BinderThread.class).post(() -> Reflect.call(callback, "onLocation", location));
    }

    @Answers({"requestLocationUpdates", "registerLocationListener", "registerLocationPendingIntent"})
    void request(Call call) {
        String provider = existingProvider(call);
        LocationRequest request = call.get(LocationRequest.class);
        remove(call);
        Duration interval = Duration.ofMillis(Math.max(MIN_INTERVAL_MILLIS, request.getInterval()));
        schedule(target(call), provider, FIRST_FIX, interval, request.getNumUpdates());
        providerOf.put(target(call), provider);
        if (!enabled) {
            tellState(target(call), provider);
        }
    }

    private void schedule(Object target, String provider, Duration delay, Duration interval, int fixesLeft) {
        nextFixes.put(target, phone.timeline().after(delay, () -> {
            if (enabled) {
                deliver(target, fix(provider));
            }
            int left = enabled ? fixesLeft - 1 : fixesLeft;
            if (left > 0) {
                schedule(target, provider, interval, interval, left);
            } else {
                providerOf.remove(target);
            }
        }));
    }

    private void deliver(Object target, Location location) {
        if (target instanceof PendingIntent intent) {
            phone.service(PendingIntents.class)
                    .send(intent, new Intent().putExtra(LocationManager.KEY_LOCATION_CHANGED, location));
        } else {
            Object payload = Api.atLeast(31) ? new ArrayList<>(List.of(location)) : location;
            phone.service(BinderThread.class).post(() -> Reflect.callByType(target, "onLocationChanged", payload));
        }
    }

    @Answers({"removeUpdates", "unregisterLocationListener", "unregisterLocationPendingIntent"})
    void remove(Call call) {
        phone.timeline().cancel(nextFixes.remove(target(call)));
        providerOf.remove(target(call));
    }

    private static Object target(Call call) {
        ILocationListener listener = call.optional(ILocationListener.class);
        return listener != null ? listener : call.get(PendingIntent.class);
    }

    private String existingProvider(Call call) {
        String provider = permittedProvider(call);
        if (!PROVIDERS.contains(provider)) {
            throw Refusal.of(new IllegalArgumentException("provider doesn't exist: " + provider));
        }
        return provider;
    }

    private String permittedProvider(Call call) {
        String provider = Api.atLeast(31)
                ? call.get(String.class)
                : call.get(LocationRequest.class).getProvider();
        permissions.require(permissionFor(provider));
        return provider;
    }

    /** From Android 12 on, every provider serves an app that may know only roughly where it is. */
    private static String permissionFor(String provider) {
        return !Api.atLeast(31) && (provider.equals("gps") || provider.equals("passive"))
                ? Manifest.permission.ACCESS_FINE_LOCATION
                : Manifest.permission.ACCESS_COARSE_LOCATION;
    }

    private static Location fix(String provider) {
        Location location = new Location(provider);
        location.setLatitude(LATITUDE);
        location.setLongitude(LONGITUDE);
        location.setAltitude(46);
        location.setAccuracy(10);
        location.setTime(VirtualClock.currentTimeMillis());
        location.setElapsedRealtimeNanos(VirtualClock.uptimeNanos());
        location.setExtras(new Bundle());
        return location;
    }

    /** Every place and every name has the phone's own address. Older levels pass a list to fill. */
    @Answers({"getFromLocation", "getFromLocationName"})
    void geocode(Call call) {
        @SuppressWarnings("unchecked")
        List<Address> results = call.get(List.class);
        results.add(address());
    }

    @Answers({"reverseGeocode", "forwardGeocode"})
    void geocodeLater(Call call) {
        Object callback = call.get(Reflect.type("android.location.provider.IGeocodeCallback"));
        phone.service(BinderThread.class)
                .post(() -> Reflect.call(callback, "onResults", new ArrayList<>(List.of(address()))));
    }

    private static Address address() {
        Address address = new Address(Locale.US);
        address.setLatitude(LATITUDE);
        address.setLongitude(LONGITUDE);
        address.setAddressLine(0, "Blackheath Avenue, London SE10 8XJ, United Kingdom");
        address.setFeatureName("Royal Observatory");
        address.setThoroughfare("Blackheath Avenue");
        address.setLocality("London");
        address.setAdminArea("England");
        address.setPostalCode("SE10 8XJ");
        address.setCountryCode("GB");
        address.setCountryName("United Kingdom");
        return address;
    }

    @Override
    public void processDied() {
        for (Object target : List.copyOf(nextFixes.keySet())) {
            if (target instanceof ILocationListener) {
                phone.timeline().cancel(nextFixes.remove(target));
                providerOf.remove(target);
            }
        }
    }
}
