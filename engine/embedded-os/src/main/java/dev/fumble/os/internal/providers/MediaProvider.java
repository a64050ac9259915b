package dev.fumble.os.internal.providers;

import android.app.ActivityThread;
import android.app.PendingIntent;
import android.content.ClipDescription;
import android.content.ContentResolver;
import android.content.ContentValues;
import android.content.Intent;
import android.content.res.AssetFileDescriptor;
import android.database.Cursor;
import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;
import android.net.Uri;
import android.os.Bundle;
import android.os.ParcelFileDescriptor;
import android.webkit.MimeTypeMap;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.apps.Consents;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.storage.Samples;
import dev.fumble.os.internal.storage.SharedFiles;
import dev.fumble.os.internal.storage.Storage;
import dev.fumble.os.internal.util.Api;
import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The media store: an index of the files on shared storage, and a way to open them. */
final class MediaProvider extends SqlProvider {
    private static final Pattern CONSENT_CALL = Pattern.compile("create_(write|trash|favorite|delete)_request");

    /** By media type: none, image, audio, video and playlist. */
    private static final List<String> DEFAULT_FOLDERS = List.of("Download", "Pictures", "Music", "Movies", "Music");

    private static final List<String> DEFAULT_EXTENSIONS = List.of("", ".jpg", ".mp3", ".mp4", ".m3u");

    MediaProvider(Phone phone) {
        super(phone, "media", "READ_EXTERNAL_STORAGE", "WRITE_EXTERNAL_STORAGE");
    }

    @Override
    void seed(SQLiteDatabase created) {
        MediaRows.addSamples(created);
    }

    @Override
    Rows permitted(Uri uri, Rows rows, boolean write) {
        if (uri.getPathSegments().get(0).equals("internal") && !write) {
            return rows;
        }
        Rows present = rows.and(phone.service(Storage.class).isMounted() ? null : "0");
        if (!phone.service(Storage.class).isScoped()) {
            return super.permitted(uri, present, write);
        }
        // Under scoped storage nothing is thrown: the app sees its own files, and the kinds that it may read.
        if (!rows.table().equals("files")
                || phone.service(UriGrants.class).allows(uri, write)
                || holds("MANAGE_EXTERNAL_STORAGE")) {
            return present;
        }
        List<String> kinds = List.of("IMAGES", "AUDIO", "VIDEO", "AUDIO");
        String readable = IntStream.range(0, kinds.size())
                .filter(i -> !write && (holds("READ_EXTERNAL_STORAGE") || holds("READ_MEDIA_" + kinds.get(i))))
                .mapToObj(i -> Integer.toString(i + 1))
                .collect(Collectors.joining(","));
        return present.and("owner_package_name=%s OR media_type IN (%s)"
                .formatted(DatabaseUtils.sqlEscapeString(phone.app().packageName()), readable));
    }

    private boolean holds(String permission) {
        return phone.service(Permissions.class).isGranted("android.permission." + permission);
    }

    @Override
    boolean complete(Rows rows, ContentValues values) {
        if (rows.table().equals("thumbnails") && !values.containsKey("_data")) {
            values.put("_data", unusedFile("DCIM/.thumbnails", "thumbnail.jpg").getPath());
        } else if (rows.table().equals("files")) {
            String path = values.getAsString("_data");
            ContentValues derived = MediaRows.describe(
                    path == null ? newFile(values) : new File(path), values.getAsString("mime_type"));
            derived.put("owner_package_name", phone.app().packageName());
            // The folder and the name follow from the file, which may have been given another name than was asked for.
            List.of("_data", "_display_name", "relative_path").forEach(values::remove);
            derived.putAll(values);
            values.putAll(derived);
        }
        return phone.service(Storage.class).isMounted();
    }

    private static File newFile(ContentValues values) {
        int kind =
                Math.floorMod(Objects.requireNonNullElse(values.getAsInteger("media_type"), 0), DEFAULT_FOLDERS.size());
        String folder = Objects.requireNonNullElse(values.getAsString("relative_path"), DEFAULT_FOLDERS.get(kind));
        String name = Stream.of(values.getAsString("_display_name"), values.getAsString("name"))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(Long.toString(VirtualClock.currentTimeMillis()));
        String extension = Optional.ofNullable(values.getAsString("mime_type"))
                .map(MimeTypeMap.getSingleton()::getExtensionFromMimeType)
                .map(found -> "." + found)
                .orElse(DEFAULT_EXTENSIONS.get(kind));
        return unusedFile(folder, name.contains(".") ? name : name + extension);
    }

    private static File unusedFile(String folder, String name) {
        return SharedFiles.unused(new File(Storage.SHARED, folder), name);
    }

    @Override
    public int delete(Uri uri, @Nullable String selection, String @Nullable [] values) {
        boolean keepsFiles = "false".equals(uri.getQueryParameter("deletedata"));
        List<File> files = rows(uri, true)
                .filter(rows -> rows.table().equals("files") && !keepsFiles)
                .map(rows -> files(rows.and(selection), values))
                .orElse(List.of());
        for (File file : files) {
            phone.service(Storage.class).delete(file);
        }
        return super.delete(uri, selection, values);
    }

    private List<File> files(Rows rows, String @Nullable [] values) {
        List<File> files = new ArrayList<>();
        String[] path = {"_data"};
        try (Cursor cursor =
                blamingBadSql(() -> database().query(rows.view(), path, rows.where(), values, null, null, null))) {
            while (cursor.moveToNext()) {
                Optional.ofNullable(cursor.getString(0)).map(File::new).ifPresent(files::add);
            }
        }
        return files;
    }

    @Override
    public Cursor query(
            Uri uri,
            String @Nullable [] columns,
            @Nullable String selection,
            String @Nullable [] values,
            @Nullable String order) {
        // This is how the framework asks for the thumbnail of one picture or video.
        String original = uri.getQueryParameter("orig_id");
        if (original != null && original.matches("\\d+")) {
            return super.query(uri, columns, original + " IN (image_id, video_id)", null, order);
        }
        return super.query(uri, columns, selection, values, order);
    }

    @Override
    public @Nullable String getType(Uri uri) {
        Rows rows = Rows.of("media", uri).orElse(null);
        if (rows == null || !rows.table().equals("files") || !rows.mimeType().contains(".item/")) {
            return super.getType(uri);
        }
        String[] type = {"mime_type"};
        try (Cursor cursor = database().query(rows.view(), type, rows.where(), null, null, null, null)) {
            return cursor.moveToFirst() ? cursor.getString(0) : null;
        }
    }

    @Override
    public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
        boolean write = mode.contains("w");
        List<File> files = rows(uri, write)
                .filter(rows -> Set.of("files", "thumbnails", "album_art").contains(rows.table()))
                .map(rows -> files(rows, null))
                .orElse(List.of());
        if (files.size() != 1) {
            throw Refusal.of(new FileNotFoundException("No entry for " + uri));
        }
        return phone.service(Storage.class).open(files.get(0), mode);
    }

    /** A request with a size is one for a thumbnail. A picture serves as its own. */
    @Override
    public AssetFileDescriptor openTypedAssetFile(Uri uri, String wantedType, @Nullable Bundle options)
            throws FileNotFoundException {
        // Up to Android 9 the media store checks the type, so a picture that is pasted as text gives none of its bytes.
        if (!Api.atLeast(29) && !ClipDescription.compareMimeTypes(String.valueOf(getType(uri)), wantedType)) {
            throw Refusal.of(new FileNotFoundException("Can't open " + uri + " as type " + wantedType));
        }
        boolean needsPicture = options != null
                && options.containsKey(ContentResolver.EXTRA_SIZE)
                && !String.valueOf(getType(uri)).startsWith("image/");
        ParcelFileDescriptor file = needsPicture
                ? phone.service(Storage.class).open(new File(Samples.THUMBNAIL.path()), "r")
                : openFile(uri, "r");
        return new AssetFileDescriptor(file, 0, AssetFileDescriptor.UNKNOWN_LENGTH);
    }

    @Override
    public @Nullable Bundle call(String method, @Nullable String argument, @Nullable Bundle extras) {
        Bundle answer = new Bundle();
        if (method.equals("scan_file") && argument != null) {
            answer.putParcelable(
                    Intent.EXTRA_STREAM, phone.service(MediaScanner.class).scan(argument));
        } else if (method.equals("get_version")) {
            answer.putString(Intent.EXTRA_TEXT, "1");
        } else if (CONSENT_CALL.matcher(method).matches() && extras != null) {
            Intent request = Consents.mediaRequest(method, extras.getParcelable("clip_data"));
            answer.putParcelable(
                    "result",
                    PendingIntent.getActivity(
                            ActivityThread.currentApplication(),
                            0,
                            request,
                            PendingIntent.FLAG_CANCEL_CURRENT | PendingIntent.FLAG_IMMUTABLE));
        }
        return answer;
    }
}
