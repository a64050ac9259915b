<?xml version="1.0" encoding="utf-8"?>
<menu xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:id="@+id/settings" android:title="@string/settings" />
    <item android:id="@+id/find_scales" android:title="@string/find_scales" />
    <item android:id="@+id/statistics" android:title="@string/statistics" />
    <item android:id="@+id/plan_meals" android:title="@string/plan_meals" />
</menu>
