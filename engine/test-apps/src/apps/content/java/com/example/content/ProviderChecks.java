package com.example.content;

import android.accounts.Account;
import android.app.DownloadManager;
import android.content.ContentResolver;
import android.content.ContentUris;
import android.content.ContentValues;
import android.database.Cursor;
import android.media.MediaScannerConnection;
import android.media.RingtoneManager;
import android.net.Uri;
import android.provider.CalendarContract;
import android.provider.CallLog;
import android.provider.ContactsContract;
import android.provider.MediaStore.Audio;
import android.provider.MediaStore.Images;
import android.provider.Settings;
import java.io.FileOutputStream;

final class ProviderChecks {
    private ProviderChecks() {}

    static void addTo(ContentActivity app) {
        addMedia(app, app.getContentResolver());
        addPeople(app, app.getContentResolver());
        addOthers(app, app.getContentResolver());
    }

    private static void addMedia(ContentActivity app, ContentResolver resolver) {
        Uri images = Images.Media.EXTERNAL_CONTENT_URI;
        app.add("images", () -> app.rows(images, "width > height", "datetaken DESC", "_id", "bucket_display_name"));
        app.add("badSql", () -> app.rows(images, "title = 'it's'", null, "_id"));
        app.add(
                "albums",
                () -> app.rows(
                        Audio.Albums.EXTERNAL_CONTENT_URI, null, "album COLLATE LOCALIZED", "album", "numsongs"));
        app.add("artistAlbums", () -> app.rows(Audio.Artists.Albums.getContentUri("external", 6), null, null, "album"));
        app.add(
                "genre",
                () -> app.rows(Audio.Genres.Members.getContentUri("external", 1), null, "title_key", "audio_id"));
        app.add("playlist", () -> {
            long id =
                    ContentUris.parseId(resolver.insert(Audio.Playlists.EXTERNAL_CONTENT_URI, values("name", "Mine")));
            Uri members = Audio.Playlists.Members.getContentUri("external", id);
            resolver.insert(members, values("audio_id", "5", "play_order", "1"));
            return app.rows(members, null, "play_order", "title");
        });
        app.add(
                "thumbnail",
                () -> Images.Thumbnails.getThumbnail(resolver, 1, Images.Thumbnails.MINI_KIND, null) != null);
        app.add("saveImage", () -> {
            Uri uri = resolver.insert(images, values("_display_name", "new", "mime_type", "image/png"));
            FileChecks.write(resolver.openOutputStream(uri), "pixels");
            return FileChecks.read(resolver.openInputStream(uri)) + " " + app.rows(uri, null, null, "_data") + " "
                    + resolver.getType(uri) + " " + resolver.delete(uri, null, null);
        });
        app.add("scan", () -> {
            String path = "/sdcard/Music/new.mp3";
            FileChecks.write(new FileOutputStream(path), "sound");
            MediaScannerConnection.scanFile(
                    app,
                    new String[] {path},
                    null,
                    (scanned, uri) ->
                            app.runOnUiThread(() -> app.show(() -> app.rows(uri, null, null, "title", "_size"))));
            return "scanning";
        });
        app.add("ringtones", () -> {
            RingtoneManager manager = new RingtoneManager(app);
            return manager.getCursor().getCount() + " "
                    + manager.getRingtoneUri(0).getPath();
        });
    }

    private static void addPeople(ContentActivity app, ContentResolver resolver) {
        app.add(
                "contacts",
                () -> app.rows(
                        ContactsContract.Contacts.CONTENT_URI,
                        "has_phone_number = '1'",
                        "display_name",
                        "display_name"));
        app.add(
                "caller",
                () -> app.rows(
                        Uri.withAppendedPath(ContactsContract.PhoneLookup.CONTENT_FILTER_URI, "2025550102"),
                        null,
                        null,
                        "display_name"));
        app.add(
                "birthdays",
                () -> app.rows(
                        ContactsContract.Data.CONTENT_URI,
                        "mimetype = 'vnd.android.cursor.item/contact_event' AND data2 = 3",
                        "data1",
                        "display_name",
                        "data1"));
        app.add("addContact", () -> {
            long id =
                    ContentUris.parseId(resolver.insert(ContactsContract.RawContacts.CONTENT_URI, new ContentValues()));
            resolver.insert(
                    ContactsContract.Data.CONTENT_URI,
                    values(
                            "raw_contact_id",
                            "" + id,
                            "mimetype",
                            "vnd.android.cursor.item/name",
                            "data1",
                            "Contact Four"));
            return app.rows(ContactsContract.Contacts.getLookupUri(id, "" + id), null, null, "display_name");
        });
        app.add(
                "events",
                () -> app.rows(
                        Uri.withAppendedPath(CalendarContract.Instances.CONTENT_URI, "1718150400000/1718236800000"),
                        null,
                        "begin ASC",
                        "title",
                        "calendar_displayName"));
        app.add("callLog", () -> app.rows(CallLog.Calls.CONTENT_URI, null, "date DESC", "number"));
        app.add("messages", () -> app.rows(Uri.parse("content://sms/inbox"), null, "date DESC", "body"));
    }

    private static void addOthers(ContentActivity app, ContentResolver resolver) {
        app.add("setting", () -> app.rows(Settings.System.getUriFor("screen_brightness"), null, null, "value"));
        app.add("putSetting", () -> Settings.System.putInt(resolver, "screen_brightness", 1));
        app.add("sync", () -> {
            Account account = new Account("one", "example");
            ContentResolver.setSyncAutomatically(account, "notes", true);
            return ContentResolver.getSyncAutomatically(account, "notes") + " "
                    + ContentResolver.getSyncAutomatically(account, "other");
        });
        app.add("download", () -> {
            DownloadManager manager = app.getSystemService(DownloadManager.class);
            long id = manager.enqueue(new DownloadManager.Request(Uri.parse("https://files.invalid/a")));
            try (Cursor cursor = manager.query(new DownloadManager.Query().setFilterById(id))) {
                cursor.moveToFirst();
                boolean paused = cursor.getInt(cursor.getColumnIndexOrThrow("status")) == DownloadManager.STATUS_PAUSED;
                return paused + " " + manager.remove(id);
            }
        });
    }

    static ContentValues values(String... pairs) {
        ContentValues values = new ContentValues();
        for (int i = 0; i < pairs.length; i += 2) {
            values.put(pairs[i], pairs[i + 1]);
        }
        return values;
    }
}
