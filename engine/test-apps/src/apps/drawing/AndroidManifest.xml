<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.drawing">
    <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="25" android:maxSdkVersion="27" />
    <application android:label="Drawing" android:theme="@android:style/Theme.Material.Light">
        <activity android:name=".DrawingActivity" android:exported="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
