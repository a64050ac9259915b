<?xml version="1.0" encoding="utf-8"?>
<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:orientation="vertical">
    <TextView
        android:id="@+id/tonight"
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:padding="12dp" />
    <ListView
        android:id="@+id/recipes"
        android:layout_width="match_parent"
        android:layout_height="match_parent" />
</LinearLayout>
