package com.example.pantry;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.net.ConnectivityManager;
import android.net.NetworkInfo;
import android.view.View;

/** Shows a banner while the phone has no network. */
final class OfflineBanner extends BroadcastReceiver {
    private final View banner;

    OfflineBanner(View banner) {
        this.banner = banner;
    }

    @Override
    public void onReceive(Context context, Intent intent) {
        update();
    }

    void update() {
        NetworkInfo network =
                banner.getContext().getSystemService(ConnectivityManager.class).getActiveNetworkInfo();
        banner.setVisibility(network == null || !network.isConnected() ? View.VISIBLE : View.GONE);
    }
}
