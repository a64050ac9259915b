<?xml version="1.0" encoding="utf-8"?>
<appwidget-provider xmlns:android="http://schemas.android.com/apk/res/android" android:configure="com.example.home.Opened" android:initialLayout="@layout/line"/>
