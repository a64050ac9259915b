package com.example.events;

import android.Manifest;
import android.app.UiModeManager;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.res.Configuration;
import android.graphics.Bitmap;
import android.location.LocationManager;
import android.net.ConnectivityManager;
import android.os.BatteryManager;
import android.os.PowerManager;
import android.os.StatFs;
import android.provider.Settings;
import android.text.format.DateFormat;
import android.view.View;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;

/** What an app can find out about the phone's settings, as "name=value;" for each. */
final class Facts {
    private Facts() {}

    static String of(LoggingActivity activity) {
        Configuration configuration = activity.getResources().getConfiguration();
        LocationManager locations = activity.getSystemService(LocationManager.class);
        Intent battery = activity.registerReceiver(null, new IntentFilter(Intent.ACTION_BATTERY_CHANGED));
        return "greeting=" + activity.getString(R.string.greeting)
                + ";locale=" + Locale.getDefault()
                + ";rightToLeft=" + (activity.column.getLayoutDirection() == View.LAYOUT_DIRECTION_RTL)
                + ";light=" + activity.getString(R.string.light)
                + ";nightMode=" + activity.getSystemService(UiModeManager.class).getNightMode()
                + ";font=" + configuration.fontScale
                + ";widthDp=" + configuration.screenWidthDp
                + ";density=" + activity.getResources().getDisplayMetrics().densityDpi
                + ";bitmap="
                + Bitmap.createBitmap(1, 1, Bitmap.Config.ARGB_8888).getDensity()
                + ";height=" + activity.getWindow().getDecorView().getHeight()
                + ";shared=" + activity.isInMultiWindowMode()
                + ";time=" + new SimpleDateFormat("dd HH", Locale.US).format(new Date())
                + ";icuZone=" + android.icu.util.TimeZone.getDefault().getID()
                + ";hour24=" + DateFormat.is24HourFormat(activity)
                + ";airplane="
                + Settings.Global.getInt(activity.getContentResolver(), Settings.Global.AIRPLANE_MODE_ON, 0)
                + ";online="
                + (activity.getSystemService(ConnectivityManager.class).getActiveNetworkInfo() != null)
                + ";gps=" + locations.isProviderEnabled(LocationManager.GPS_PROVIDER)
                + ";saver=" + activity.getSystemService(PowerManager.class).isPowerSaveMode()
                + ";plugged=" + battery.getIntExtra(BatteryManager.EXTRA_PLUGGED, -1)
                + ";free=" + (activity.getFilesDir().getUsableSpace() >> 30)
                + ";statFs=" + (new StatFs(activity.getFilesDir().getPath()).getAvailableBytes() >> 30)
                + ";mayLocate=" + (activity.checkSelfPermission(Manifest.permission.ACCESS_FINE_LOCATION) == 0)
                + ";";
    }
}
