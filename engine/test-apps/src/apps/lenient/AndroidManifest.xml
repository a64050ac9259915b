<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.lenient">
    <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="25" />
    <application android:label="Lenient" android:theme="@android:style/Theme.Material.Light.NoActionBar">
        <activity android:name=".Main" android:exported="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
        <activity android:name=".Main$InSoftware" android:hardwareAccelerated="false" />
        <activity android:name=".Main$Superless" />
    </application>
</manifest>
