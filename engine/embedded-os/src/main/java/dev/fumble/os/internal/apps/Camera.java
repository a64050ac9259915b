package dev.fumble.os.internal.apps;

import android.content.ContentResolver;
import android.content.Intent;
import android.database.Cursor;
import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.net.Uri;
import android.provider.MediaStore;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.providers.MediaScanner;
import dev.fumble.os.internal.providers.UriGrants;
import dev.fumble.os.internal.storage.Sample;
import dev.fumble.os.internal.storage.Samples;
import dev.fumble.os.internal.storage.Storage;
import java.io.File;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The apps that record something: the camera, the sound recorder, and the editor that crops a picture. */
final class Camera {
    private Camera() {}

    static StandIn photo(Phone phone, Intent request) {
        Uri output = output(request);
        if (output == null) {
            return StandIn.app(
                    "Camera",
                    new StandIn.Choice(
                            "take_photo",
                            "Take a photo",
                            () -> StandIn.Result.ok(new Intent("inline-data").putExtra("data", thumbnail()))));
        }
        // Having written the file, many cameras return no intent, and others an empty one.
        List<StandIn.Choice> choices = new ArrayList<>(List.of(
                new StandIn.Choice("take_photo", "Take a photo", () -> written(phone, output, Samples.PHOTO, null)),
                new StandIn.Choice(
                        "take_photo_empty_result",
                        "Take a photo, with an empty result",
                        () -> written(phone, output, Samples.PHOTO, new Intent()))));
        if (ContentResolver.SCHEME_FILE.equals(output.getScheme())
                || MediaStore.AUTHORITY.equals(output.getAuthority())) {
            choices.add(new StandIn.Choice("take_photo_then_delete", "Take a photo that is then deleted", () -> {
                StandIn.Result result = written(phone, output, Samples.PHOTO, null);
                Resolver.use(phone, resolver -> deleteSoon(phone, resolver, output));
                return result;
            }));
        }
        return StandIn.app("Camera", choices.toArray(StandIn.Choice[]::new));
    }

    private static StandIn.Result written(Phone phone, Uri output, Sample content, @Nullable Intent result) {
        return write(phone, output, content) ? StandIn.Result.ok(result) : StandIn.Result.CANCELLED;
    }

    private static boolean deleteSoon(Phone phone, ContentResolver resolver, Uri photo) {
        String path = photo.getPath();
        if (MediaStore.AUTHORITY.equals(photo.getAuthority())) {
            try (Cursor row = resolver.query(photo, new String[] {MediaStore.MediaColumns.DATA}, null, null, null)) {
                path = row != null && row.moveToFirst() ? row.getString(0) : null;
            }
        }
        if (path != null) {
            Pickers.deleteSoon(phone, new File(path));
        }
        return path != null;
    }

    static StandIn crop(Phone phone, Intent request) {
        return StandIn.app("Crop", new StandIn.Choice("crop", "Save", () -> {
            Uri output = output(request);
            if (output != null && !write(phone, output, Samples.PHOTO)) {
                return StandIn.Result.CANCELLED;
            }
            return StandIn.Result.ok(new Intent().setData(output).putExtra("data", thumbnail()));
        }));
    }

    static StandIn recording(Phone phone, Intent request, Sample content) {
        return StandIn.app("Recorder", new StandIn.Choice("record", "Record", () -> {
            Uri output = output(request);
            if (output == null) {
                return Pickers.answer(phone, UriGrants.READ, List.of(MediaScanner.uriOf(content)));
            }
            return written(phone, output, content, new Intent().setData(output));
        }));
    }

    private static @Nullable Uri output(Intent request) {
        return Extras.get(request, MediaStore.EXTRA_OUTPUT, Uri.class).orElse(null);
    }

    private static Bitmap thumbnail() {
        byte[] jpeg = Samples.THUMBNAIL.content();
        return BitmapFactory.decodeByteArray(jpeg, 0, jpeg.length);
    }

    private static boolean write(Phone phone, Uri output, Sample content) {
        boolean isPath = ContentResolver.SCHEME_FILE.equals(output.getScheme());
        if (isPath
                && Storage.relativePath(new File(String.valueOf(output.getPath())))
                        .isEmpty()) {
            // Another app cannot write into the app's private folders.
            return false;
        }
        return Resolver.use(phone, resolver -> {
            Storage.FileWork<Boolean> work = () -> {
                try (OutputStream out = resolver.openOutputStream(output)) {
                    Objects.requireNonNull(out).write(content.content());
                }
                return true;
            };
            return isPath ? phone.service(Storage.class).asSystem(work) : work.run();
        });
    }
}
