package dev.fumble.os.internal.providers;

import android.content.ContentResolver;
import android.content.ContentUris;
import android.content.ContentValues;
import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteException;
import android.net.Uri;
import android.os.Bundle;
import android.os.CancellationSignal;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.util.Api;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A provider of the system whose URIs name rows of a database, so that projections, selections and sorting are real. */
class SqlProvider extends EmptyProvider {
    /** The errors that are the app's whatever our tables hold. A missing column may be a gap of ours. */
    private static final Pattern APPS_FAULT = Pattern.compile(
            "syntax error|unrecognized token|Too many bind arguments|Cannot bind argument|the bind value at index");

    final Phone phone;
    private final String database;
    private final String readPermission;
    private final String writePermission;

    /** The permissions are named without "android.permission.". */
    SqlProvider(Phone phone, String database, String readPermission, String writePermission) {
        this.phone = phone;
        this.database = database;
        this.readPermission = readPermission;
        this.writePermission = writePermission;
    }

    /** Adds the rows that the {@code .sql} file cannot. */
    void seed(SQLiteDatabase created) {}

    /** Narrows rows to those that the app may read or write, or throws. */
    Rows permitted(Uri uri, Rows rows, boolean write) {
        String permission = "android.permission." + (write ? writePermission : readPermission);
        if (!phone.service(Permissions.class).isGranted(permission)
                && !phone.service(UriGrants.class).allows(uri, write)) {
            throw Refusal.of(new SecurityException(
                    "Permission Denial: %s uri %s from uid=%d requires %s, or grantUriPermission()"
                            .formatted(write ? "writing" : "reading", uri, Phone.APP_UID, permission)));
        }
        return rows;
    }

    /** Fills in what the provider adds to a new row. False refuses the row. */
    boolean complete(Rows rows, ContentValues values) {
        return true;
    }

    final SQLiteDatabase database() {
        return phone.service(Databases.class).open(database, this::seed);
    }

    final Optional<Rows> rows(Uri uri, boolean write) {
        Optional<Rows> rows = Rows.of(database, uri);
        if (rows.isEmpty()) {
            phone.outcome().gaps().resolvedNothing("a URI of the content provider " + uri.getAuthority());
        }
        return rows.map(found -> permitted(uri, found, write));
    }

    @Override
    public Cursor query(
            Uri uri, String @Nullable [] columns, @Nullable Bundle arguments, @Nullable CancellationSignal signal) {
        boolean limited =
                Api.atLeast(35) && arguments != null && arguments.containsKey(ContentResolver.QUERY_ARG_LIMIT);
        if (arguments == null || !limited) {
            return super.query(uri, columns, arguments, signal);
        }
        String limit = arguments.getInt(ContentResolver.QUERY_ARG_OFFSET) + ","
                + arguments.getInt(ContentResolver.QUERY_ARG_LIMIT);
        return super.query(uri.buildUpon().appendQueryParameter("limit", limit).build(), columns, arguments, signal);
    }

    @Override
    public Cursor query(
            Uri uri,
            String @Nullable [] columns,
            @Nullable String selection,
            String @Nullable [] values,
            @Nullable String order) {
        Rows rows = rows(uri, false).orElse(null);
        if (rows == null) {
            return super.query(uri, columns, selection, values, order);
        }
        String[] projection = columns == null
                ? null
                : Arrays.stream(columns)
                        .map(column -> "_count".equals(column) ? "COUNT(*) AS _count" : column)
                        .toArray(String[]::new);
        boolean distinct = uri.getQueryParameter("distinct") != null;
        String where = rows.and(selection).where();
        String limit = uri.getQueryParameter("limit");
        Cursor cursor = blamingBadSql(
                () -> database().query(distinct, rows.view(), projection, where, values, null, null, order, limit));
        cursor.setNotificationUri(getContext().getContentResolver(), uri);
        return cursor;
    }

    @Override
    public @Nullable String getType(Uri uri) {
        return Rows.of(database, uri).map(Rows::mimeType).orElse(null);
    }

    @Override
    public @Nullable Uri insert(Uri uri, @Nullable ContentValues given) {
        Rows rows = rows(uri, true).orElse(null);
        if (rows == null) {
            return super.insert(uri, given);
        }
        ContentValues values = given == null ? new ContentValues() : new ContentValues(given);
        values.putAll(rows.defaults());
        long id = complete(rows, values) ? database().insert(rows.table(), "_id", known(rows, values)) : -1;
        changed(uri, id < 0 ? 0 : 1);
        return id < 0
                ? null
                : ContentUris.withAppendedId(uri.buildUpon().clearQuery().build(), id);
    }

    @Override
    public int update(
            Uri uri, @Nullable ContentValues changes, @Nullable String selection, String @Nullable [] values) {
        Rows rows = rows(uri, true).orElse(null);
        ContentValues known = rows == null || changes == null ? new ContentValues() : known(rows, changes);
        if (rows == null || known.size() == 0) {
            return 0;
        }
        String where = rows.and(selection).whereInTable();
        return changed(
                uri,
                blamingBadSql(() -> database()
                        .updateWithOnConflict(rows.table(), known, where, values, SQLiteDatabase.CONFLICT_IGNORE)));
    }

    @Override
    public int delete(Uri uri, @Nullable String selection, String @Nullable [] values) {
        Rows rows = rows(uri, true).orElse(null);
        if (rows == null) {
            return 0;
        }
        String where = rows.and(selection).whereInTable();
        return changed(uri, blamingBadSql(() -> database().delete(rows.table(), where, values)));
    }

    /** Drops the values that we have no column for, and that a phone may well have. */
    private ContentValues known(Rows rows, ContentValues values) {
        ContentValues known = new ContentValues(values);
        try (Cursor none = database().query(rows.table(), null, "0", null, null, null, null)) {
            values.keySet().stream()
                    .filter(column -> none.getColumnIndex(column) < 0)
                    .forEach(known::remove);
        }
        return known;
    }

    final int changed(Uri uri, int count) {
        if (count > 0) {
            phone.service(Observers.class).changed(Uri.parse("content://" + uri.getAuthority()));
        }
        return count;
    }

    static <T> T blamingBadSql(Supplier<T> statement) {
        try {
            return statement.get();
        } catch (SQLiteException | IllegalArgumentException e) {
            throw APPS_FAULT.matcher(String.valueOf(e.getMessage())).find() ? Refusal.of(e) : e;
        }
    }
}
