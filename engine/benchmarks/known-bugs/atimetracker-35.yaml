# App: atimetracker-0.20
# Reported: android.database.sqlite.SQLiteCantOpenDatabaseException in com.markuspage.android.atimetracker.Tasks$2.onClick:412
format: 1
app: com.markuspage.android.atimetracker
events:
  - back
  - menu
  - tap: {text: "More…"}
  - tap: {text: "Back up to SD card"}
  - restart
  - back
  - setting: {name: storage, value: "off"}
  - menu
  - tap: {text: "More…"}
  - tap: {text: "Restore from backup"}
