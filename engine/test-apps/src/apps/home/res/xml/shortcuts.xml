<?xml version="1.0" encoding="utf-8"?>
<shortcuts xmlns:android="http://schemas.android.com/apk/res/android">
  <shortcut android:shortcutId="compose" android:shortcutShortLabel="@string/compose">
    <intent android:action="android.intent.action.MAIN" android:targetPackage="com.example.home" android:targetClass="com.example.home.Main"/>
    <intent android:action="android.intent.action.INSERT" android:targetPackage="com.example.home" android:targetClass="com.example.home.Opened">
      <extra android:name="what" android:value="a draft"/>
    </intent>
  </shortcut>
  <shortcut android:shortcutId="off" android:shortcutShortLabel="@string/off" android:enabled="false">
    <intent android:action="android.intent.action.VIEW" android:targetPackage="com.example.home" android:targetClass="com.example.home.Opened"/>
  </shortcut>
  <shortcut android:shortcutId="elsewhere" android:shortcutShortLabel="@string/off">
    <intent android:action="android.intent.action.VIEW" android:targetPackage="com.example.other" android:targetClass="com.example.other.Main"/>
  </shortcut>
</shortcuts>
