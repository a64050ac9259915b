<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.tracing">
    <uses-permission android:name="android.permission.INTERNET" />
    <application android:label="Tracing" android:theme="@android:style/Theme.Material.Light.NoActionBar">
        <activity android:name=".Main" android:exported="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <data android:scheme="https" android:host="*.example.com" android:port="8443" />
                <data android:path="/home" android:pathPrefix="/item/" />
                <data android:pathPattern=".*\\.gpx" />
            </intent-filter>
        </activity>
        <activity-alias android:name=".Share" android:targetActivity=".Main">
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <data android:mimeType="image/*" />
            </intent-filter>
        </activity-alias>
        <activity-alias android:name=".Private" android:targetActivity=".Main" android:exported="false">
            <intent-filter>
                <action android:name="android.intent.action.EDIT" />
            </intent-filter>
        </activity-alias>
        <receiver android:name=".Main$Mounts" android:exported="false">
            <intent-filter>
                <action android:name="android.intent.action.MEDIA_MOUNTED" />
                <data android:scheme="file" />
            </intent-filter>
        </receiver>
        <service android:name=".Main$Once" />
    </application>
</manifest>
