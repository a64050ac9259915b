package com.example.services;

import android.accounts.Account;
import android.accounts.AccountManager;
import android.app.AlarmManager;
import android.app.KeyguardManager;
import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.SearchManager;
import android.app.SearchableInfo;
import android.app.WallpaperManager;
import android.app.job.JobInfo;
import android.app.job.JobScheduler;
import android.app.job.JobWorkItem;
import android.appwidget.AppWidgetHost;
import android.appwidget.AppWidgetManager;
import android.content.ComponentName;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.LauncherApps;
import android.content.pm.ShortcutInfo;
import android.content.pm.ShortcutManager;
import android.graphics.Bitmap;
import android.media.AudioManager;
import android.media.MediaRouter;
import android.net.ConnectivityManager;
import android.net.Network;
import android.net.NetworkCapabilities;
import android.net.NetworkRequest;
import android.net.wifi.WifiManager;
import android.os.Build;
import android.os.SystemClock;
import android.os.UserHandle;
import android.os.UserManager;
import java.util.Collections;

/** The services that schedule, notify and remember. */
final class SystemChecks extends Checks {
    public void alarms() {
        AlarmManager alarms = service(AlarmManager.class);
        alarms.set(AlarmManager.RTC, System.currentTimeMillis() + 8_000, broadcast("later"));
        alarms.set(AlarmManager.RTC, System.currentTimeMillis() + 7_000, broadcast("cancelled"));
        alarms.set(AlarmManager.RTC, System.currentTimeMillis() + 3_600_000, broadcast("distant"));
        alarms.cancel(broadcast("cancelled"));
        alarms.setExact(
                AlarmManager.ELAPSED_REALTIME,
                SystemClock.elapsedRealtime() + 6_000,
                "tag",
                () -> say("listener"),
                null);
    }

    public void jobs() {
        JobScheduler jobs = service(JobScheduler.class);
        ComponentName worker = new ComponentName(activity, Worker.class);
        attempt(() -> jobs.schedule(new JobInfo.Builder(3, new ComponentName(activity, "Missing"))
                .setOverrideDeadline(0)
                .build()));
        jobs.schedule(new JobInfo.Builder(1, worker).setMinimumLatency(3_000).build());
        if (Build.VERSION.SDK_INT < 26) {
            return;
        }
        JobInfo queue = new JobInfo.Builder(2, worker).setOverrideDeadline(0).build();
        jobs.enqueue(queue, new JobWorkItem(new Intent("first")));
        jobs.enqueue(queue, new JobWorkItem(new Intent("second")));
    }

    public void notificationsWithoutChannels() {
        NotificationManager manager = service(NotificationManager.class);
        manager.notify(
                1,
                new Notification.Builder(activity)
                        .setSmallIcon(android.R.drawable.star_on)
                        .build());
        say(manager.getActiveNotifications().length);
    }

    public void notifications() {
        NotificationManager manager = service(NotificationManager.class);
        manager.createNotificationChannel(new NotificationChannel("news", "News", NotificationManager.IMPORTANCE_LOW));
        manager.notify(
                1,
                new Notification.Builder(activity, "news")
                        .setSmallIcon(android.R.drawable.star_on)
                        .build());
        manager.notify(
                2,
                new Notification.Builder(activity, "none")
                        .setSmallIcon(android.R.drawable.star_on)
                        .build());
        say(manager.getNotificationChannel("news").getName(), manager.getActiveNotifications().length);
        manager.cancel(1);
        say(manager.getActiveNotifications().length);
        attempt(() -> manager.setInterruptionFilter(NotificationManager.INTERRUPTION_FILTER_NONE));
    }

    public void audio() {
        AudioManager audio = service(AudioManager.class);
        audio.setStreamVolume(AudioManager.STREAM_MUSIC, 99, 0);
        audio.setStreamVolume(AudioManager.STREAM_RING, 0, 0);
        say(
                audio.getStreamVolume(AudioManager.STREAM_MUSIC),
                audio.getRingerMode(),
                audio.getDevices(AudioManager.GET_DEVICES_ALL).length);
        attempt(() -> audio.setRingerMode(AudioManager.RINGER_MODE_SILENT));
        say(service(MediaRouter.class).getDefaultRoute().isEnabled());
        audio.requestAudioFocus(
                change -> say("focus", change), AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN);
        audio.requestAudioFocus(change -> say("second"), AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN);
    }

    public void network() {
        ConnectivityManager manager = service(ConnectivityManager.class);
        WifiManager wifi = service(WifiManager.class);
        Intent sticky = activity.registerReceiver(null, new IntentFilter(ConnectivityManager.CONNECTIVITY_ACTION));
        NetworkCapabilities capabilities = manager.getNetworkCapabilities(manager.getActiveNetwork());
        say(
                sticky != null,
                capabilities.hasCapability(NetworkCapabilities.NET_CAPABILITY_VALIDATED),
                wifi.getConnectionInfo().getSSID());
        manager.registerNetworkCallback(
                new NetworkRequest.Builder()
                        .addCapability(NetworkCapabilities.NET_CAPABILITY_INTERNET)
                        .build(),
                new ConnectivityManager.NetworkCallback() {
                    @Override
                    public void onAvailable(Network network) {
                        say("available");
                        wifi.setWifiEnabled(false);
                    }

                    @Override
                    public void onLost(Network network) {
                        say("lost", manager.getActiveNetworkInfo());
                    }
                });
    }

    public void shortcuts() {
        ShortcutManager manager = service(ShortcutManager.class);
        ShortcutInfo shortcut = new ShortcutInfo.Builder(activity, "new")
                .setShortLabel("New")
                .setIntent(new Intent(Intent.ACTION_VIEW))
                .build();
        manager.addDynamicShortcuts(Collections.singletonList(shortcut));
        say(manager.getDynamicShortcuts().get(0).getId());
    }

    public void search() {
        SearchableInfo info = service(SearchManager.class).getSearchableInfo(activity.getComponentName());
        say(activity.getString(info.getHintId()));
    }

    public void widgets() {
        AppWidgetManager manager = AppWidgetManager.getInstance(activity);
        ComponentName provider = manager.getInstalledProviders().get(0).provider;
        int id = new AppWidgetHost(activity, 1).allocateAppWidgetId();
        say(
                manager.bindAppWidgetIdIfAllowed(id, provider),
                manager.getAppWidgetInfo(id).initialLayout == R.layout.checks,
                manager.getAppWidgetIds(provider).length);
    }

    public void accounts() {
        AccountManager manager = AccountManager.get(activity);
        Account account = new Account("me", "com.example");
        say(
                manager.addAccountExplicitly(account, "secret", null),
                manager.getPassword(account),
                manager.getAccountsByType("com.example").length);
        manager.getAuthToken(
                account,
                "all",
                null,
                false,
                future -> attempt(() -> say(future.getResult().get(AccountManager.KEY_AUTHTOKEN))),
                null);
    }

    public void home() {
        UserHandle user = service(UserManager.class).getUserProfiles().get(0);
        say(service(LauncherApps.class)
                .getActivityList(activity.getPackageName(), user)
                .get(0)
                .getLabel());
        say(
                service(KeyguardManager.class).isKeyguardLocked(),
                WallpaperManager.getInstance(activity).getWallpaperInfo());
        attempt(() ->
                WallpaperManager.getInstance(activity).setBitmap(Bitmap.createBitmap(1, 1, Bitmap.Config.ARGB_8888)));
    }
}
