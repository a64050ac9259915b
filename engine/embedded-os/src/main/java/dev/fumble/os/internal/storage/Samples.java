package dev.fumble.os.internal.storage;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The files of a phone that has seen a little use. All are generated, and the same in every run. */
public final class Samples {
    private static final String SHARED = Storage.SHARED + "/";
    private static final String SOUNDS = "/system/media/audio/";

    /** Music players hide anything under a minute or so, as no song. */
    private static final int SONG_MILLIS = 90_000;

    private static final int TONE_MILLIS = 1_800;
    private static final int VIDEO_MILLIS = 10_000;

    /** Small enough to decode quickly. Older readers of EXIF reject a file under 5,000 bytes. */
    private static final int LONG_SIDE = 640;

    private static final int SHORT_SIDE = 480;

    public static final Sample PHOTO = photo(1, "DCIM/Camera/IMG_20240601_100000.jpg", "2024-06-01T10:00:00Z", 0);
    public static final Sample SIDEWAYS_PHOTO =
            photo(2, "DCIM/Camera/IMG_20240602_153000.jpg", "2024-06-02T15:30:00Z", 90);
    public static final Sample PICTURE = new Sample(
            3,
            SHARED + "Pictures/Picture One.png",
            "image/png",
            Pictures.png(SHORT_SIDE, LONG_SIDE),
            Map.of("width", SHORT_SIDE, "height", LONG_SIDE));
    public static final Sample SONG = song(4, "Song One", "Artist One", "Album One", 1);
    public static final Sample VIDEO = new Sample(
            7,
            SHARED + "DCIM/Camera/VID_20240603_120000.mp4",
            "video/mp4",
            Mp4.video(VIDEO_MILLIS),
            Map.of("duration", VIDEO_MILLIS, "width", LONG_SIDE, "height", SHORT_SIDE, "resolution", "640x480"));
    public static final Sample TEXT = document(8, "Documents/notes.txt", "text/plain", Documents.text());
    public static final Sample TABLE = document(9, "Documents/table.csv", "text/csv", Documents.csv());
    public static final Sample PDF = document(10, "Download/letter.pdf", "application/pdf", Documents.pdf());
    public static final Sample ARCHIVE =
            document(11, "Download/pictures.zip", "application/zip", Documents.zip(List.of(PHOTO, SIDEWAYS_PHOTO)));
    public static final Sample RINGTONE = tone(12, "ringtones/Ringtone One", "is_ringtone");
    public static final Sample NOTIFICATION = tone(13, "notifications/Notification One", "is_notification");
    public static final Sample ALARM = tone(14, "alarms/Alarm One", "is_alarm");

    /** Its name breaks SQL, formats, addresses and patterns that are put together from it. */
    public static final Sample ODD_NAME = document(15, "Download/it's 100% (#1).txt", "text/plain", Documents.text());

    public static final Sample NO_ENDING =
            document(16, "Download/README", "application/octet-stream", Documents.text());

    /** Stands for the thumbnail of every picture and the cover of every album. */
    public static final Sample THUMBNAIL =
            new Sample(0, SHARED + "DCIM/.thumbnails/1.jpg", "image/jpeg", Pictures.jpeg(96, 96, 0), Map.of());

    public static final List<Sample> ALL = List.of(
            PHOTO,
            SIDEWAYS_PHOTO,
            PICTURE,
            SONG,
            song(5, "Song Two", "Artist One", "Album One", 2),
            song(6, "Song Three", "Artist Two", "Album Two", 1),
            VIDEO,
            TEXT,
            TABLE,
            PDF,
            ARCHIVE,
            ODD_NAME,
            NO_ENDING,
            RINGTONE,
            NOTIFICATION,
            ALARM,
            THUMBNAIL);

    private Samples() {}

    private static Sample photo(int id, String path, String date, int degrees) {
        Instant taken = Instant.parse(date);
        return new Sample(
                id,
                SHARED + path,
                "image/jpeg",
                Pictures.withExif(Pictures.jpeg(LONG_SIDE, SHORT_SIDE, id), taken, degrees),
                Map.of(
                        "width",
                        LONG_SIDE,
                        "height",
                        SHORT_SIDE,
                        "orientation",
                        degrees,
                        "datetaken",
                        taken.toEpochMilli(),
                        "latitude",
                        Pictures.LATITUDE,
                        "longitude",
                        Pictures.LONGITUDE));
    }

    private static Sample song(int id, String title, String artist, String album, int track) {
        return new Sample(
                id,
                SHARED + "Music/" + title + ".mp3",
                "audio/mpeg",
                Recordings.mp3(SONG_MILLIS, title, artist, album, track),
                Map.of(
                        "duration",
                        SONG_MILLIS,
                        "artist",
                        artist,
                        "album",
                        album,
                        "track",
                        track,
                        "year",
                        Recordings.YEAR,
                        "genre",
                        "Blues",
                        "genre_id",
                        1,
                        "is_music",
                        1));
    }

    private static Sample tone(int id, String path, String use) {
        String title = path.substring(path.indexOf('/') + 1);
        return new Sample(
                id,
                SOUNDS + path + ".mp3",
                "audio/mpeg",
                Recordings.mp3(TONE_MILLIS, title, "", "", 0),
                Map.of("duration", TONE_MILLIS, use, 1));
    }

    private static Sample document(int id, String path, String mimeType, byte[] content) {
        return new Sample(id, SHARED + path, mimeType, content, Map.of());
    }
}
