package dev.fumble.os.internal.apps;

import android.content.ClipData;
import android.content.ClipDescription;
import android.content.Intent;
import android.media.RingtoneManager;
import android.net.Uri;
import dev.fumble.os.internal.binder.BinderThread;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.providers.MediaScanner;
import dev.fumble.os.internal.providers.SharedDocuments;
import dev.fumble.os.internal.providers.UriGrants;
import dev.fumble.os.internal.storage.Sample;
import dev.fumble.os.internal.storage.Samples;
import dev.fumble.os.internal.storage.SharedFiles;
import dev.fumble.os.internal.storage.Storage;
import dev.fumble.os.internal.storage.WrittenFiles;
import java.io.File;
import java.io.FileNotFoundException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The screens on which the user picks a file, a folder, a contact or a ringtone. */
public final class Pickers implements SystemService {
    static final String PHOTO_PICKER = "android.provider.action.PICK_IMAGES";

    private static final File DOCUMENTS = new File(Storage.SHARED, "Documents");
    private static final String PICKED_MEDIA =
            "content://media/picker/0/com.android.providers.media.photopicker/media/";
    private static final String NO_ENDING = "pick_no_ending";
    private static final List<Map.Entry<String, Sample>> FILES = List.of(
            Map.entry("pick_photo", Samples.PHOTO),
            Map.entry("pick_picture", Samples.PICTURE),
            Map.entry("pick_audio", Samples.SONG),
            Map.entry("pick_video", Samples.VIDEO),
            Map.entry("pick_text", Samples.TEXT),
            Map.entry("pick_table", Samples.TABLE),
            Map.entry("pick_pdf", Samples.PDF),
            Map.entry("pick_archive", Samples.ARCHIVE),
            Map.entry("pick_odd_name", Samples.ODD_NAME),
            Map.entry(NO_ENDING, Samples.NO_ENDING));

    /** The first contact's rows, by a word in the URI or type that is asked for. See {@code contacts.sql}. */
    private static final List<Map.Entry<String, String>> CONTACT_ROWS = List.of(
            Map.entry("phone", "data/4"),
            Map.entry("email", "data/6"),
            Map.entry("postal", "data/8"),
            Map.entry("contact", "contacts/lookup/1/1"),
            Map.entry("person", "contacts/lookup/1/1"));

    /** The app has dealt with the result by then, and the user has not yet done anything else. */
    private static final Duration UNTIL_DELETED = Duration.ofMillis(800);

    private static final int MOST_WRITTEN_FILES = 3;

    private final Phone phone;
    private @Nullable File lastCreated;

    Pickers(Phone phone) {
        this.phone = phone;
    }

    /** Returns these URIs to the app, with the right to use them. */
    static StandIn.Result answer(Phone phone, int grant, List<Uri> uris) {
        uris.forEach(uri -> phone.service(UriGrants.class).grant(uri, grant));
        Intent data = new Intent().addFlags(grant);
        if (uris.size() == 1) {
            return StandIn.Result.ok(data.setData(uris.get(0)));
        }
        ClipData all = ClipData.newRawUri(null, uris.get(0));
        uris.stream().skip(1).map(ClipData.Item::new).forEach(all::addItem);
        data.setClipData(all);
        return StandIn.Result.ok(data);
    }

    /** Deletes a file of shared storage soon after the app has been handed it, as a cleaner or a sync would. */
    static void deleteSoon(Phone phone, File file) {
        phone.timeline().after(UNTIL_DELETED, () -> {
            phone.service(Storage.class).delete(file);
            if (phone.process().isAttached()) {
                phone.service(BinderThread.class)
                        .post(() -> phone.service(MediaScanner.class).scan(file.getPath()));
            }
        });
    }

    StandIn content(Intent request) {
        String subject = Objects.toString(request.getType(), "") + " " + Objects.toString(request.getData(), "");
        if (subject.startsWith("vnd.android.cursor.") || subject.contains("content://")) {
            for (Map.Entry<String, String> row : CONTACT_ROWS) {
                if (subject.contains(row.getKey())) {
                    Uri uri = Uri.parse("content://com.android.contacts/" + row.getValue());
                    StandIn.Choice usual = choice("pick_contact", "Contact One", UriGrants.READ, List.of(uri));
                    // A picker of numbers or addresses lists only those who have one.
                    return row.getValue().startsWith("data/")
                            ? StandIn.app("Contacts", usual)
                            : StandIn.app(
                                    "Contacts",
                                    usual,
                                    choice(
                                            "pick_contact_without_number",
                                            "Contact Three",
                                            UriGrants.READ,
                                            List.of(Uri.parse("content://com.android.contacts/contacts/lookup/3/3"))));
                }
            }
        }
        String scheme = request.getScheme();
        if (scheme != null && !scheme.equals("content") && !scheme.equals("file")) {
            // An app that picks a place, say, answers with an address of the same scheme and never with a file.
            return StandIn.app("Pick " + scheme);
        }
        return files(request, wantedTypes(request, subject));
    }

    private static List<String> wantedTypes(Intent request, String subject) {
        String[] listed =
                Extras.get(request, Intent.EXTRA_MIME_TYPES, String[].class).orElse(new String[0]);
        if (listed.length > 0) {
            return Arrays.stream(listed).map(String::valueOf).toList();
        }
        List<String> kinds = Stream.of("image", "audio", "video")
                .filter(kind -> subject.matches(".*(cursor\\.dir|content://media/\\w+)/" + kind + ".*"))
                .map(kind -> kind + "/*")
                .toList();
        if (!kinds.isEmpty()) {
            return kinds;
        }
        String any = PHOTO_PICKER.equals(request.getAction()) ? "image/*,video/*" : "*/*";
        return List.of(Objects.requireNonNullElse(request.getType(), any).split("[,;| ]+"));
    }

    private StandIn files(Intent request, List<String> types) {
        String action = String.valueOf(request.getAction());
        int grant = action.equals(Intent.ACTION_OPEN_DOCUMENT) || action.equals(PHOTO_PICKER)
                ? UriGrants.LASTING
                : UriGrants.READ;
        List<StandIn.Choice> choices = new ArrayList<>();
        List<Uri> all = new ArrayList<>();
        List<Sample> offered = new ArrayList<>();
        for (Map.Entry<String, Sample> offer : FILES) {
            Sample sample = offer.getValue();
            File file = new File(sample.path());
            if (file.exists() && suits(sample.mimeType(), types)) {
                Uri uri = uriOf(sample, action);
                all.add(uri);
                offered.add(sample);
                choices.add(choice(offer.getKey(), file.getName(), grant, List.of(uri)));
            }
        }
        boolean allowsSeveral =
                Extras.get(request, Intent.EXTRA_ALLOW_MULTIPLE, Boolean.class).orElse(false)
                        || Extras.get(request, "android.provider.extra.PICK_IMAGES_MAX", Integer.class)
                                .isPresent();
        if (allowsSeveral && all.size() > 1) {
            choices.add(choice("pick_several", "Two files", grant, all.subList(0, 2)));
        }
        if (!action.equals(PHOTO_PICKER) && !action.equals(Intent.ACTION_PICK)) {
            addDocuments(choices, types, grant);
            offered.stream()
                    .limit(1)
                    .forEach(sample -> choices.add(new StandIn.Choice(
                            "pick_empty", "An empty file", () -> create(sample.mimeType(), "empty", grant))));
        }
        offered.stream()
                .limit(1)
                .forEach(sample ->
                        choices.add(new StandIn.Choice("pick_then_delete", "A file that is then deleted", () -> {
                            deleteSoon(phone, new File(sample.path()));
                            return answer(phone, grant, all.subList(0, 1));
                        })));
        return StandIn.app("Pick a file", choices.toArray(StandIn.Choice[]::new));
    }

    /** What the app has exported can be imported again, and the user has a file of any type that is asked for. */
    private void addDocuments(List<StandIn.Choice> choices, List<String> types, int grant) {
        if (choices.stream().allMatch(choice -> choice.id().equals(NO_ENDING)) && !types.isEmpty()) {
            choices.add(new StandIn.Choice("pick_other", "An empty file", () -> create(types.get(0), "file", grant)));
        }
        File created = lastCreated;
        if (created != null && created.exists()) {
            choices.add(choice("pick_created", "The saved file", grant, List.of(SharedDocuments.documentUri(created))));
        }
        addWrittenFiles(choices, types, grant);
    }

    /** A label holds only the ending, because the rest of a name is often a time, which shrinking would change. */
    private void addWrittenFiles(List<StandIn.Choice> choices, List<String> types, int grant) {
        Set<String> endings = new HashSet<>();
        for (File file : WrittenFiles.in(phone.service(Storage.class))) {
            String ending = file.getName()
                    .substring(SharedFiles.baseName(file.getName()).length());
            if (!file.equals(lastCreated)
                    && suits(SharedFiles.mimeType(file), types)
                    && endings.size() < MOST_WRITTEN_FILES
                    && endings.add(ending)) {
                Uri uri = SharedDocuments.documentUri(file);
                choices.add(choice("pick_written", "The app's file" + ending, grant, List.of(uri)));
            }
        }
    }

    private static boolean suits(String mimeType, List<String> types) {
        return types.stream().anyMatch(type -> ClipDescription.compareMimeTypes(mimeType, type));
    }

    /** A gallery answers with a row of the media store, and the system's file picker with a document. */
    private static Uri uriOf(Sample sample, String action) {
        if (action.equals(PHOTO_PICKER)) {
            return Uri.parse(PICKED_MEDIA + sample.id());
        }
        return action.equals(Intent.ACTION_OPEN_DOCUMENT) || !sample.mimeType().matches("(image|audio|video)/.*")
                ? SharedDocuments.documentUri(new File(sample.path()))
                : MediaScanner.uriOf(sample);
    }

    StandIn newDocument(Intent request) {
        String name = Extras.get(request, Intent.EXTRA_TITLE, String.class).orElse("Untitled");
        String type = String.valueOf(request.getType());
        return StandIn.app(
                "Save a file", new StandIn.Choice("save", "Save", () -> create(type, name, UriGrants.LASTING)));
    }

    private StandIn.Result create(String type, String name, int grant) {
        try {
            File file = SharedDocuments.create(phone.service(Storage.class), DOCUMENTS, type, name);
            lastCreated = file;
            return answer(phone, grant, List.of(SharedDocuments.documentUri(file)));
        } catch (FileNotFoundException e) {
            return StandIn.Result.CANCELLED;
        }
    }

    StandIn folder() {
        int grant = UriGrants.LASTING | Intent.FLAG_GRANT_PREFIX_URI_PERMISSION;
        File camera = new File(Storage.SHARED, "DCIM/Camera");
        return StandIn.app(
                "Pick a folder",
                choice("pick_folder", "Documents", grant, List.of(SharedDocuments.treeUri(DOCUMENTS))),
                choice("pick_camera_folder", "Camera", grant, List.of(SharedDocuments.treeUri(camera))));
    }

    StandIn ringtone(Intent request) {
        int type = Extras.get(request, RingtoneManager.EXTRA_RINGTONE_TYPE, Integer.class)
                .orElse(0);
        Sample sound = Map.of(
                        RingtoneManager.TYPE_NOTIFICATION,
                        Samples.NOTIFICATION,
                        RingtoneManager.TYPE_ALARM,
                        Samples.ALARM)
                .getOrDefault(type, Samples.RINGTONE);
        StandIn.Choice one = new StandIn.Choice("pick_sound", "A sound", () -> picked(MediaScanner.uriOf(sound)));
        return Extras.get(request, RingtoneManager.EXTRA_RINGTONE_SHOW_SILENT, Boolean.class)
                        .orElse(true)
                ? StandIn.app("Sounds", one, new StandIn.Choice("pick_silence", "None", () -> picked(null)))
                : StandIn.app("Sounds", one);
    }

    private static StandIn.Result picked(@Nullable Uri sound) {
        return StandIn.Result.ok(new Intent().putExtra(RingtoneManager.EXTRA_RINGTONE_PICKED_URI, sound));
    }

    private StandIn.Choice choice(String id, String label, int grant, List<Uri> uris) {
        return new StandIn.Choice(id, label, () -> answer(phone, grant, uris));
    }
}
