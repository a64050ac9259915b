package dev.fumble.os.internal.services;

import android.Manifest;
import android.content.Intent;
import android.net.DhcpInfo;
import android.net.wifi.SupplicantState;
import android.net.wifi.WifiInfo;
import android.net.wifi.WifiManager;
import android.net.wifi.WifiSsid;
import dev.fumble.os.internal.am.Broadcasts;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.util.Api;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;

/** The Wi-Fi radio, joined to one network while the phone is online. A scan finds nothing. */
@Serves("IWifiManager")
final class Wifi implements SystemService {
    /** 192.168.1.2 and 192.168.1.1, lowest byte first. */
    private static final int ADDRESS = 0x0201a8c0;

    private static final int GATEWAY = 0x0101a8c0;
    private static final int SIGNAL_DBM = -50;

    private final Phone phone;
    private boolean enabled = true;

    Wifi(Phone phone) {
        this.phone = phone;
    }

    Intent intent() {
        return new Intent(WifiManager.WIFI_STATE_CHANGED_ACTION).putExtra(WifiManager.EXTRA_WIFI_STATE, state());
    }

    private int state() {
        return enabled && !phone.service(Connectivity.class).isAirplaneMode()
                ? WifiManager.WIFI_STATE_ENABLED
                : WifiManager.WIFI_STATE_DISABLED;
    }

    @Answers
    int getWifiEnabledState() {
        require(Manifest.permission.ACCESS_WIFI_STATE);
        return state();
    }

    @Answers
    boolean setWifiEnabled(Call call) {
        require(Manifest.permission.CHANGE_WIFI_STATE);
        if (Api.atLeast(29) && phone.app().targetSdk() >= 29) {
            return false;
        }
        if (enabled != call.flag(0)) {
            enabled = call.flag(0);
            phone.service(SystemBroadcasts.class).sendSticky(intent());
            phone.service(Connectivity.class).setOnline(enabled);
        }
        return true;
    }

    @Answers
    WifiInfo getConnectionInfo() {
        require(Manifest.permission.ACCESS_WIFI_STATE);
        return phone.service(Connectivity.class).isOnline() ? connection() : new WifiInfo();
    }

    static WifiInfo connection() {
        WifiInfo info = new WifiInfo();
        info.setSSID(WifiSsid.createFromAsciiEncoded("Home"));
        info.setBSSID("02:00:00:00:00:00");
        info.setNetworkId(0);
        info.setRssi(SIGNAL_DBM);
        info.setSupplicantState(SupplicantState.COMPLETED);
        try {
            info.setInetAddress(InetAddress.getByAddress(ByteBuffer.allocate(Integer.BYTES)
                    .putInt(Integer.reverseBytes(ADDRESS))
                    .array()));
        } catch (UnknownHostException e) {
            throw new IllegalStateException("Four bytes are an address", e);
        }
        return info;
    }

    @Answers
    DhcpInfo getDhcpInfo() {
        require(Manifest.permission.ACCESS_WIFI_STATE);
        DhcpInfo info = new DhcpInfo();
        info.ipAddress = ADDRESS;
        info.gateway = GATEWAY;
        info.dns1 = GATEWAY;
        info.serverAddress = GATEWAY;
        return info;
    }

    @Answers
    boolean startScan() {
        require(Manifest.permission.CHANGE_WIFI_STATE);
        phone.service(Broadcasts.class)
                .send(new Intent(WifiManager.SCAN_RESULTS_AVAILABLE_ACTION)
                        .putExtra(WifiManager.EXTRA_RESULTS_UPDATED, true));
        return true;
    }

    @Answers
    boolean acquireWifiLock() {
        require(Manifest.permission.WAKE_LOCK);
        return true;
    }

    @Answers
    void acquireMulticastLock() {
        require(Manifest.permission.CHANGE_WIFI_MULTICAST_STATE);
    }

    private void require(String permission) {
        phone.service(Permissions.class).require(permission);
    }
}
