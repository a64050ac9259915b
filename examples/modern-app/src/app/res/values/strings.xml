<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Jotter</string>

    <!-- What Firebase's provider reads as the app starts. They name no real project. -->
    <string name="google_app_id">1:0:android:0</string>
    <string name="google_api_key">none</string>
    <string name="project_id">jotter</string>
</resources>
