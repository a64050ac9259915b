<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" android:orientation="vertical" android:layout_width="match_parent" android:layout_height="wrap_content">
  <ImageView android:id="@+id/refresh" android:contentDescription="Refresh" android:layout_width="match_parent" android:layout_height="wrap_content"/>
  <FrameLayout android:visibility="gone" android:layout_width="match_parent" android:layout_height="wrap_content">
    <TextView android:id="@+id/hidden" android:text="Hidden" android:layout_width="match_parent" android:layout_height="wrap_content"/>
    <ListView android:id="@+id/hidden_rows" android:layout_width="match_parent" android:layout_height="wrap_content"/>
  </FrameLayout>
  <LinearLayout android:id="@+id/extras" android:layout_width="match_parent" android:layout_height="wrap_content"/>
  <ListView android:id="@+id/rows" android:layout_width="match_parent" android:layout_height="wrap_content"/>
  <TextView android:id="@+id/empty" android:text="Nothing yet" android:layout_width="match_parent" android:layout_height="wrap_content"/>
</LinearLayout>
