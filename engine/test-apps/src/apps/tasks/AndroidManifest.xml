<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.tasks">
    <application android:label="Tasks" android:theme="@android:style/Theme.Material.Light">
        <activity android:name=".Screens$Home" android:exported="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
        <activity android:name=".Screens$Plain" />
        <activity android:name=".Screens$Other" />
        <activity android:name=".Screens$Top" android:launchMode="singleTop" />
        <activity android:name=".Screens$Task" android:launchMode="singleTask" />
        <activity android:name=".Screens$Alone" android:launchMode="singleInstance" />
        <activity android:name=".Screens$Apart" android:taskAffinity="com.example.apart" />
        <activity android:name=".Screens$Fleeting" android:noHistory="true" />
        <activity android:name=".Screens$Child" android:parentActivityName=".Screens$Plain" />
        <activity android:name=".Screens$TopChild" android:parentActivityName=".Screens$Top" />
        <activity-alias android:name=".Screens$PlainAlias" android:targetActivity=".Screens$Plain" />
        <activity-alias android:name=".Screens$TaskAlias" android:targetActivity=".Screens$Task" />
    </application>
</manifest>
