package dev.fumble.os.internal.apps;

import android.content.ClipDescription;
import android.net.Uri;
import android.os.FileUtils;
import android.util.Log;
import android.webkit.MimeTypeMap;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.providers.MediaScanner;
import dev.fumble.os.internal.providers.SharedDocuments;
import dev.fumble.os.internal.providers.UriGrants;
import dev.fumble.os.internal.storage.Sample;
import dev.fumble.os.internal.storage.Samples;
import dev.fumble.os.internal.storage.Storage;
import dev.fumble.os.internal.util.Tables;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file that another app hands over. It is one of the phone's samples if one has the type, and else made for the purpose. */
final class Attachment {
    private static final List<Sample> SAMPLES = List.of(
            Samples.PHOTO,
            Samples.PICTURE,
            Samples.SONG,
            Samples.VIDEO,
            Samples.TEXT,
            Samples.TABLE,
            Samples.PDF,
            Samples.ARCHIVE);
    private static final List<String> CONTENTS = Tables.lines(Attachment.class, "file-contents.txt");

    private final String type;
    private final File file;
    private final @Nullable Sample sample;

    private Attachment(String type, File file, @Nullable Sample sample) {
        this.type = type;
        this.file = file;
        this.sample = sample;
    }

    /** Empty if the phone has no such file, and no room for one. Nothing is written yet. */
    static Optional<Attachment> of(Phone phone, String type) {
        Optional<Attachment> known =
                sampleOf(type).map(sample -> new Attachment(sample.mimeType(), new File(sample.path()), sample));
        Storage storage = phone.service(Storage.class);
        if (known.isPresent() || type.contains("*") || !storage.isMounted() || storage.isFull()) {
            return known;
        }
        String extension = Objects.requireNonNullElse(
                MimeTypeMap.getSingleton().getExtensionFromMimeType(type), type.replaceAll(".*[/.-]|\\+.*", ""));
        return Optional.of(new Attachment(type, download("shared." + extension), null));
    }

    /** A file with this name among the downloads. Its ending says what it holds. */
    static Optional<Attachment> named(Phone phone, String name) {
        Storage storage = phone.service(Storage.class);
        if (!storage.isMounted() || storage.isFull()) {
            return Optional.empty();
        }
        String ending = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String kind = Objects.requireNonNullElse(
                MimeTypeMap.getSingleton().getMimeTypeFromExtension(ending), "application/" + ending);
        return Optional.of(new Attachment(kind, download(name), null));
    }

    private static Optional<Sample> sampleOf(String type) {
        return SAMPLES.stream()
                .filter(sample ->
                        ClipDescription.compareMimeTypes(sample.mimeType(), type) && new File(sample.path()).exists())
                .findFirst();
    }

    private static File download(String name) {
        return new File(Storage.SHARED + "/Download", FileUtils.buildValidFatFilename(name));
    }

    String type() {
        return type;
    }

    /** A gallery or a player names a row of the media store, and a file manager a document. */
    Uri contentUri() {
        return sample != null && type.matches("(image|audio|video)/.*")
                ? MediaScanner.uriOf(sample)
                : SharedDocuments.documentUri(file);
    }

    Uri fileUri() {
        return Uri.fromFile(file);
    }

    /** Makes sure that the file is there, and lets the app read it. */
    void provide(Phone phone) {
        phone.service(UriGrants.class).grant(contentUri(), UriGrants.READ);
        if (sample == null) {
            try (OutputStream out = phone.service(Storage.class).asSystem(() -> new FileOutputStream(file))) {
                Sample like = sampleOf(type).orElse(null);
                if (like == null) {
                    out.write(content().getBytes(StandardCharsets.UTF_8));
                } else {
                    try (InputStream in = new FileInputStream(like.path())) {
                        in.transferTo(out);
                    }
                }
            } catch (IOException e) {
                Logcat.add(Log.WARN, "OtherApp", "Cannot write the file to share: " + e);
            }
        }
    }

    private String content() {
        return CONTENTS.stream()
                .map(line -> line.split("\\s+", 2))
                .filter(columns -> type.matches(columns[0]))
                .map(columns -> columns[1].translateEscapes())
                .findFirst()
                .orElse("");
    }
}
