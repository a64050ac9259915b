<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="compose">Compose</string>
  <string name="off">Off</string>
</resources>
