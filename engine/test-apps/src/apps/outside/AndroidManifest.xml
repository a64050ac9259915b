<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.outside">
  <uses-permission android:name="android.permission.CAMERA"/>
  <application android:label="Outside" android:theme="@android:style/Theme.Material.Light.NoActionBar">
    <activity android:name=".Main">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
    <activity android:name=".Opened"/>
    <service android:name=".Work"/>
    <receiver android:name=".Pins$Done"/>
    <service android:name=".Lamp" android:label="Lamp" android:icon="@android:drawable/ic_menu_save"
             android:permission="android.permission.BIND_QUICK_SETTINGS_TILE">
      <intent-filter>
        <action android:name="android.service.quicksettings.action.QS_TILE"/>
      </intent-filter>
    </service>
    <service android:name=".Lamp$Unguarded" android:label="Unguarded">
      <intent-filter>
        <action android:name="android.service.quicksettings.action.QS_TILE"/>
      </intent-filter>
    </service>
  </application>
</manifest>
