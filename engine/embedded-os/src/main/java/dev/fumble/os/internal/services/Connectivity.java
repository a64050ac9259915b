package dev.fumble.os.internal.services;

import android.Manifest;
import android.content.Intent;
import android.net.ConnectivityManager;
import android.net.LinkProperties;
import android.net.Network;
import android.net.NetworkCapabilities;
import android.net.NetworkInfo;
import android.net.NetworkRequest;
import android.os.Message;
import android.os.Messenger;
import android.os.Parcelable;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.providers.SettingsStore;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts out on Wi-Fi, because apps skip their network code when they are told that the phone is offline. */
@Serves("IConnectivityManager")
public final class Connectivity implements SystemService {
    private static final int NETWORK_ID = 100;
    private static final int NOT_VCN_MANAGED = 28;

    private final Phone phone;
    private final Map<NetworkRequest, Messenger> callbacks = new LinkedHashMap<>();
    private boolean hasSignal = true;
    private boolean airplaneMode;
    private boolean online = true;
    private int lastRequestId;

    Connectivity(Phone phone) {
        this.phone = phone;
    }

    public boolean isOnline() {
        return online;
    }

    /** Changes what the app is told. Which hosts it can really reach is up to the sandbox. */
    public void setOnline(boolean connected) {
        hasSignal = connected;
        update();
    }

    public boolean hasSignal() {
        return hasSignal;
    }

    public boolean isAirplaneMode() {
        return airplaneMode;
    }

    public void setAirplaneMode(boolean on) {
        if (on != airplaneMode) {
            airplaneMode = on;
            phone.service(SettingsStore.class).put("global", "airplane_mode_on", on ? "1" : "0");
            phone.service(SystemBroadcasts.class)
                    .send(new Intent(Intent.ACTION_AIRPLANE_MODE_CHANGED).putExtra("state", on));
            phone.service(SystemBroadcasts.class)
                    .sendSticky(phone.service(Wifi.class).intent());
            update();
        }
    }

    private void update() {
        if (online != (hasSignal && !airplaneMode)) {
            online = !online;
            phone.service(SystemBroadcasts.class).sendSticky(intent());
            callbacks.keySet().forEach(request -> tell(request, online ? "CALLBACK_AVAILABLE" : "CALLBACK_LOST"));
        }
    }

    Intent intent() {
        Intent intent = new Intent(ConnectivityManager.CONNECTIVITY_ACTION)
                .putExtra(ConnectivityManager.EXTRA_NETWORK_INFO, info(ConnectivityManager.TYPE_WIFI))
                .putExtra(ConnectivityManager.EXTRA_NETWORK_TYPE, ConnectivityManager.TYPE_WIFI);
        return online ? intent : intent.putExtra(ConnectivityManager.EXTRA_NO_CONNECTIVITY, true);
    }

    @Answers({"getActiveNetwork", "getActiveNetworkForUid"})
    @Nullable
    Network getActiveNetwork() {
        return mayKnowOnline() ? new Network(NETWORK_ID) : null;
    }

    @Answers
    Network[] getAllNetworks() {
        return Stream.ofNullable(getActiveNetwork()).toArray(Network[]::new);
    }

    @Answers({"getActiveNetworkInfo", "getNetworkInfoForUid"})
    @Nullable
    NetworkInfo getActiveNetworkInfo() {
        return mayKnowOnline() ? info(ConnectivityManager.TYPE_WIFI) : null;
    }

    @Answers
    NetworkInfo getNetworkInfo(Call call) {
        requireAccess();
        return info(call.integer(0));
    }

    @Answers
    NetworkInfo[] getAllNetworkInfo() {
        requireAccess();
        return new NetworkInfo[] {info(ConnectivityManager.TYPE_MOBILE), info(ConnectivityManager.TYPE_WIFI)};
    }

    @Answers
    @Nullable
    NetworkCapabilities getNetworkCapabilities(Call call) {
        return mayKnowOnline() && call.optional(Network.class) != null ? capabilities() : null;
    }

    @Answers({"getLinkProperties", "getActiveLinkProperties"})
    @Nullable
    LinkProperties getLinkProperties() {
        return mayKnowOnline() ? link() : null;
    }

    @Answers
    boolean isActiveNetworkMetered() {
        return !mayKnowOnline();
    }

    @Answers({"requestNetwork", "listenForNetwork"})
    NetworkRequest register(Call call) {
        NetworkCapabilities wanted = call.optional(NetworkCapabilities.class);
        if (wanted != null && call.name().equals("requestNetwork")) {
            phone.service(Permissions.class)
                    .require(Manifest.permission.CHANGE_NETWORK_STATE, Manifest.permission.WRITE_SETTINGS);
        } else {
            requireAccess();
        }
        NetworkRequest request = new NetworkRequest(
                wanted == null ? new NetworkCapabilities() : wanted,
                ConnectivityManager.TYPE_NONE,
                ++lastRequestId,
                NetworkRequest.Type.LISTEN);
        callbacks.put(request, call.get(Messenger.class));
        if (online) {
            tell(request, "CALLBACK_AVAILABLE");
        }
        return request;
    }

    @Answers
    void releaseNetworkRequest(Call call) {
        callbacks.remove(call.optional(NetworkRequest.class));
    }

    /** The numbers of the messages differ between API levels, so they go by name. */
    private void tell(NetworkRequest request, String messageName) {
        phone.timeline().after(Duration.ZERO, () -> {
            Messenger messenger = callbacks.get(request);
            if (messenger != null && request.networkCapabilities.satisfiedByNetworkCapabilities(capabilities())) {
                Message message = Message.obtain();
                message.what = Reflect.get(ConnectivityManager.class, messageName, Integer.class);
                for (Parcelable part : List.of(request, new Network(NETWORK_ID), capabilities(), link())) {
                    message.getData().putParcelable(part.getClass().getSimpleName(), part);
                }
                Reflect.call(messenger, "send", message);
            }
        });
    }

    private boolean mayKnowOnline() {
        requireAccess();
        return online;
    }

    private void requireAccess() {
        phone.service(Permissions.class).require(Manifest.permission.ACCESS_NETWORK_STATE);
    }

    private NetworkInfo info(int type) {
        boolean wifi = type == ConnectivityManager.TYPE_WIFI;
        NetworkInfo info = new NetworkInfo(
                wifi ? ConnectivityManager.TYPE_WIFI : ConnectivityManager.TYPE_MOBILE,
                0,
                wifi ? "WIFI" : "MOBILE",
                "");
        info.setIsAvailable(online);
        info.setDetailedState(
                wifi && online ? NetworkInfo.DetailedState.CONNECTED : NetworkInfo.DetailedState.DISCONNECTED,
                null,
                null);
        return info;
    }

    private static NetworkCapabilities capabilities() {
        NetworkCapabilities capabilities = new NetworkCapabilities()
                .addTransportType(NetworkCapabilities.TRANSPORT_WIFI)
                .addCapability(NetworkCapabilities.NET_CAPABILITY_INTERNET)
                .addCapability(NetworkCapabilities.NET_CAPABILITY_VALIDATED)
                .addCapability(NetworkCapabilities.NET_CAPABILITY_NOT_METERED);
        if (!Api.atLeast(28)) {
            return capabilities;
        }
        capabilities
                .addCapability(NetworkCapabilities.NET_CAPABILITY_NOT_ROAMING)
                .addCapability(NetworkCapabilities.NET_CAPABILITY_NOT_CONGESTED)
                .addCapability(NetworkCapabilities.NET_CAPABILITY_NOT_SUSPENDED)
                .addCapability(NetworkCapabilities.NET_CAPABILITY_FOREGROUND);
        if (Api.atLeast(31)) {
            Reflect.call(capabilities.addCapability(NOT_VCN_MANAGED), "setTransportInfo", Wifi.connection());
        }
        return capabilities;
    }

    private static LinkProperties link() {
        LinkProperties link = new LinkProperties();
        link.setInterfaceName("wlan0");
        return link;
    }

    @Override
    public void processDied() {
        callbacks.clear();
    }
}
