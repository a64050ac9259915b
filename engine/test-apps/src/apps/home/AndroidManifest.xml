<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.home">
  <application android:label="Home" android:theme="@android:style/Theme.Material.Light.NoActionBar">
    <activity android:name=".Main">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
      <meta-data android:name="android.app.shortcuts" android:resource="@xml/shortcuts"/>
    </activity>
    <activity android:name=".Opened"/>
    <service android:name=".Rows" android:permission="android.permission.BIND_REMOTEVIEWS"/>
    <receiver android:name=".ListWidget" android:label="List">
      <intent-filter>
        <action android:name="android.appwidget.action.APPWIDGET_UPDATE"/>
      </intent-filter>
      <meta-data android:name="android.appwidget.provider" android:resource="@xml/list_widget"/>
    </receiver>
    <receiver android:name=".NoteWidget" android:label="Note">
      <intent-filter>
        <action android:name="android.appwidget.action.APPWIDGET_UPDATE"/>
      </intent-filter>
      <meta-data android:name="android.appwidget.provider" android:resource="@xml/note_widget"/>
    </receiver>
  </application>
</manifest>
