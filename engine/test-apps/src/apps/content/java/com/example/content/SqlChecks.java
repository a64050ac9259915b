package com.example.content;

import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.net.Uri;
import android.os.Handler;
import android.provider.CalendarContract;
import android.provider.CallLog;
import android.provider.ContactsContract;
import android.provider.ContactsContract.CommonDataKinds.Phone;
import android.provider.MediaStore.Audio;
import android.provider.MediaStore.Images;
import android.provider.MediaStore.Video;
import android.provider.Telephony;
import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What the tables of the system's providers hold, and who is blamed when a statement fails. */
final class SqlChecks {
    /** Constants that the SDK hides, or that name no column of a row. */
    private static final String NOT_FOR_APPS =
            "_COUNT|RAW_(TIMES|LAST)_.*|.*_PER_ACCOUNT|.*_MIGRATION_PENDING|MEDIA_SCANNER_NEW_OBJECT_ID|MTU";

    private SqlChecks() {}

    static void addTo(ContentActivity app) {
        Uri images = Images.Media.EXTERNAL_CONTENT_URI;
        addUncaught(app, "uncaughtUnknownColumn", () -> app.rows(images, null, null, "a_makers_own"));
        addUncaught(app, "uncaughtBadSql", () -> app.rows(images, "title = 'it's'", null, "_id"));
        addUncaught(app, "uncaughtOwnColumn", () -> SQLiteDatabase.create(null).execSQL("SELECT absent"));
        app.add("oldPeople", () -> app.rows(Uri.parse("content://contacts/people"), null, "name", "name"));
        app.add("lackingColumns", () -> lackingColumns(app));
    }

    private static void addUncaught(ContentActivity app, String name, Runnable statement) {
        app.add(name, () -> new Handler().post(statement));
    }

    private static Set<String> lackingColumns(ContentActivity app) throws IllegalAccessException {
        Set<String> lacking = new TreeSet<>();
        for (Map.Entry<Class<?>, Uri> contract : contracts().entrySet()) {
            try (Cursor rows = app.getContentResolver().query(contract.getValue(), null, null, null, null)) {
                for (Field field : contract.getKey().getFields()) {
                    if (namesAColumn(field) && rows.getColumnIndex((String) field.get(null)) < 0) {
                        lacking.add(contract.getKey().getSimpleName() + "." + field.get(null));
                    }
                }
            }
        }
        return lacking;
    }

    private static boolean namesAColumn(Field field) {
        return field.getType() == String.class
                && field.getDeclaringClass().getName().endsWith("Columns")
                && !field.getName().matches(NOT_FOR_APPS);
    }

    private static Map<Class<?>, Uri> contracts() {
        Map<Class<?>, Uri> uris = new LinkedHashMap<>();
        uris.put(CalendarContract.Calendars.class, CalendarContract.Calendars.CONTENT_URI);
        uris.put(CalendarContract.Events.class, CalendarContract.Events.CONTENT_URI);
        uris.put(CalendarContract.Instances.class, Uri.withAppendedPath(CalendarContract.Instances.CONTENT_URI, "0/1"));
        uris.put(CalendarContract.Attendees.class, CalendarContract.Attendees.CONTENT_URI);
        uris.put(CalendarContract.Reminders.class, CalendarContract.Reminders.CONTENT_URI);
        uris.put(ContactsContract.Contacts.class, ContactsContract.Contacts.CONTENT_URI);
        uris.put(ContactsContract.RawContacts.class, ContactsContract.RawContacts.CONTENT_URI);
        uris.put(ContactsContract.Data.class, ContactsContract.Data.CONTENT_URI);
        uris.put(ContactsContract.Groups.class, ContactsContract.Groups.CONTENT_SUMMARY_URI);
        uris.put(
                ContactsContract.PhoneLookup.class,
                Uri.withAppendedPath(ContactsContract.PhoneLookup.CONTENT_FILTER_URI, "1"));
        uris.put(Phone.class, Phone.CONTENT_URI);
        uris.put(CallLog.Calls.class, CallLog.Calls.CONTENT_URI);
        uris.put(Telephony.Sms.class, Telephony.Sms.CONTENT_URI);
        uris.put(Images.Media.class, Images.Media.EXTERNAL_CONTENT_URI);
        uris.put(Video.Media.class, Video.Media.EXTERNAL_CONTENT_URI);
        uris.put(Audio.Media.class, Audio.Media.EXTERNAL_CONTENT_URI);
        uris.put(Audio.Albums.class, Audio.Albums.EXTERNAL_CONTENT_URI);
        uris.put(Audio.Artists.class, Audio.Artists.EXTERNAL_CONTENT_URI);
        uris.put(Audio.Playlists.class, Audio.Playlists.EXTERNAL_CONTENT_URI);
        return uris;
    }
}
