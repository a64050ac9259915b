<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.foreground">
    <uses-permission android:name="android.permission.FOREGROUND_SERVICE" />
    <application android:label="Foreground" android:theme="@android:style/Theme.Material.Light">
        <activity android:name=".StartActivity" android:exported="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
        <service android:name=".Work" />
        <service android:name=".Work$Other" />
    </application>
</manifest>
