package com.example.events;

import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.location.Location;
import android.location.LocationListener;
import android.location.LocationManager;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.PowerManager;
import android.telephony.PhoneStateListener;
import android.telephony.TelephonyManager;

/** Listens to everything that a running app can. */
final class Listeners implements LocationListener {
    private static final String[] ACTIONS = {
        Intent.ACTION_SCREEN_OFF, Intent.ACTION_SCREEN_ON, Intent.ACTION_USER_PRESENT,
                Intent.ACTION_AIRPLANE_MODE_CHANGED,
        Intent.ACTION_POWER_CONNECTED, Intent.ACTION_DATE_CHANGED, Intent.ACTION_HEADSET_PLUG,
                AudioManager.ACTION_AUDIO_BECOMING_NOISY,
        Intent.ACTION_DEVICE_STORAGE_LOW, PowerManager.ACTION_POWER_SAVE_MODE_CHANGED,
                LocationManager.MODE_CHANGED_ACTION
    };

    static void start(Context app) {
        IntentFilter filter = new IntentFilter();
        for (String action : ACTIONS) {
            filter.addAction(action);
        }
        app.registerReceiver(new Receiver(), filter);
        app.getSystemService(AudioManager.class)
                .requestAudioFocus(
                        change -> EventsApplication.log("focus " + change),
                        AudioManager.STREAM_MUSIC,
                        AudioManager.AUDIOFOCUS_GAIN);
        TelephonyManager telephony = app.getSystemService(TelephonyManager.class);
        telephony.listen(
                new PhoneStateListener() {
                    @Override
                    public void onCallStateChanged(int state, String number) {
                        EventsApplication.log("call " + state + " " + telephony.getCallState());
                    }
                },
                PhoneStateListener.LISTEN_CALL_STATE);
        app.getSystemService(LocationManager.class)
                .requestLocationUpdates(LocationManager.GPS_PROVIDER, 0, 0, new Listeners());
    }

    @Override
    public void onLocationChanged(Location location) {
        EventsApplication.log("fix");
    }

    @Override
    public void onStatusChanged(String provider, int status, Bundle extras) {}

    @Override
    public void onProviderEnabled(String provider) {
        EventsApplication.log(provider + " on");
    }

    @Override
    public void onProviderDisabled(String provider) {
        EventsApplication.log(provider + " off");
    }
}
