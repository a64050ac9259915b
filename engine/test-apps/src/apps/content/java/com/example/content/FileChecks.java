package com.example.content;

import android.Manifest;
import android.content.res.AssetFileDescriptor;
import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.graphics.ImageDecoder;
import android.media.ExifInterface;
import android.os.Environment;
import android.os.FileObserver;
import android.os.ParcelFileDescriptor;
import android.os.StatFs;
import android.system.Os;
import android.system.OsConstants;
import android.util.AtomicFile;
import android.webkit.MimeTypeMap;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileLock;
import java.util.Arrays;

final class FileChecks {
    private static final File PHOTO = new File("/sdcard/DCIM/Camera/IMG_20240602_153000.jpg");
    private static final File NOTES = new File("/sdcard/Documents/notes.txt");

    private FileChecks() {}

    static void addTo(ContentActivity app) {
        addPermissionsTo(app);
        app.add(
                "export",
                () -> write(new FileOutputStream("/sdcard/Documents/backup-1.txt"), "first")
                        + write(new FileOutputStream("/sdcard/Documents/backup-2.txt"), "second")
                        + write(new FileOutputStream("/sdcard/Documents/backup.zip"), "other"));
        app.add(
                "list",
                () -> Arrays.toString(new File("/storage").list())
                        + Arrays.toString(new File("/sdcard/Documents").list()));
        app.add("notes", () -> NOTES.length());
        app.add("spoil", () -> {
            write(new FileOutputStream(NOTES), "x");
            return new File("/sdcard/Documents/table.csv").renameTo(new File("/sdcard/Documents/other.csv"));
        });
        app.add("writeRoot", () -> write(new FileOutputStream("/sdcard/new.txt"), "written"));
        app.add("writeOwn", () -> write(new FileOutputStream(new File(app.getExternalFilesDir(null), "a")), "written"));
        app.add("state", () -> Environment.getExternalStorageState() + " " + (app.getExternalCacheDir() != null));
        app.add("space", () -> new StatFs("/sdcard").getAvailableBytes() >> 30);
        app.add("mime", () -> MimeTypeMap.getSingleton().getMimeTypeFromExtension("png"));
        app.add("exif", () -> {
            ExifInterface exif = new ExifInterface(PHOTO.getPath());
            float[] place = new float[2];
            exif.getLatLong(place);
            return exif.getAttribute("DateTimeOriginal") + " " + exif.getAttribute("Orientation") + " " + place[0];
        });
        app.add("exifDescriptor", () -> {
            try (ParcelFileDescriptor file = ParcelFileDescriptor.open(PHOTO, ParcelFileDescriptor.MODE_READ_ONLY)) {
                return new ExifInterface(file.getFileDescriptor()).getAttribute("Make");
            }
        });
        app.add("exifSave", () -> {
            File copy = new File(app.getCacheDir(), "copy.jpg");
            BitmapFactory.decodeFile(PHOTO.getPath())
                    .compress(Bitmap.CompressFormat.JPEG, 50, new FileOutputStream(copy));
            ExifInterface exif = new ExifInterface(copy.getPath());
            exif.setAttribute("Make", "Changed");
            exif.saveAttributes();
            return new ExifInterface(copy.getPath()).getAttribute("Make");
        });
        app.add("decodeDescriptor", () -> {
            try (ParcelFileDescriptor file = ParcelFileDescriptor.open(PHOTO, ParcelFileDescriptor.MODE_READ_ONLY)) {
                return BitmapFactory.decodeFileDescriptor(file.getFileDescriptor())
                        .getWidth();
            }
        });
        app.add(
                "imageDecoder",
                () -> ImageDecoder.decodeBitmap(ImageDecoder.createSource(PHOTO))
                        .getWidth());
        addPackagedFilesTo(app);
        app.add("atomic", () -> {
            AtomicFile file = new AtomicFile(new File(app.getFilesDir(), "atomic"));
            FileOutputStream out = file.startWrite();
            out.write('a');
            file.finishWrite(out);
            return new String(file.readFully());
        });
        addSystemCallsTo(app);
    }

    private static void addSystemCallsTo(ContentActivity app) {
        app.add("calls", () -> systemCalls(new File(app.getFilesDir(), "calls").getPath()));
        app.add("closeLocked", () -> closeLocked(new File(app.getFilesDir(), "locked")));
        app.add("closeOnce", () -> closeOnce(new File(app.getFilesDir(), "once")));
        app.add("closeStandard", () -> {
            Os.close(FileDescriptor.in);
            Os.close(FileDescriptor.out);
            return "alive";
        });
        app.add("symlink", () -> {
            Os.symlink("/", new File(app.getFilesDir(), "link").getPath());
            return "linked";
        });
        app.add("watch", () -> {
            FileObserver observer = new FileObserver("/sdcard") {
                @Override
                public void onEvent(int event, String path) {}
            };
            observer.startWatching();
            observer.stopWatching();
            return "watched";
        });
    }

    private static void addPermissionsTo(ContentActivity app) {
        app.add("allow", () -> {
            app.requestPermissions(
                    app.getPackageManager().getPackageInfo(app.getPackageName(), 4096).requestedPermissions, 1);
            return "asked";
        });
        app.add(
                "rationale",
                () -> app.shouldShowRequestPermissionRationale(Manifest.permission.READ_CONTACTS) + " "
                        + app.checkSelfPermission(Manifest.permission.READ_CONTACTS));
    }

    private static void addPackagedFilesTo(ContentActivity app) {
        app.add("raw", () -> {
            AssetFileDescriptor file = app.getResources().openRawResourceFd(R.raw.tone);
            return read(file.createInputStream());
        });
        app.add("rawStream", () -> read(app.getResources().openRawResource(R.raw.tone)));
        app.add(
                "asset",
                () -> read(app.getAssets().open("packed.txt")) + ", "
                        + read(app.getAssets().open("plain.wav")));
        app.add(
                "assetDescriptor",
                () -> read(app.getAssets().openFd("plain.wav").createInputStream()));
        app.add("assetAgain", () -> {
            InputStream in = app.getAssets().open("plain.wav");
            long skipped = in.skip(2);
            in.mark(8);
            in.read();
            in.reset();
            return skipped + " " + in.available() + " " + read(in);
        });
    }

    private static String systemCalls(String path) throws Exception {
        FileDescriptor file = Os.open(path, OsConstants.O_RDWR | OsConstants.O_CREAT, 0600);
        Os.write(file, "abcdef".getBytes(), 0, 6);
        Os.ftruncate(file, 4);
        Os.fsync(file);
        Os.lseek(file, 1, OsConstants.SEEK_SET);
        byte[] bytes = new byte[8];
        int count = Os.read(file, bytes, 0, bytes.length);
        Os.close(file);
        Os.chmod(path, 0644);
        return new String(bytes, 0, count) + " " + Os.stat(path).st_size + " " + file.valid();
    }

    private static String closeLocked(File file) throws Exception {
        FileOutputStream first = new FileOutputStream(file);
        FileLock lock = first.getChannel().lock();
        Os.close(first.getFD());
        try (FileOutputStream second = new FileOutputStream(file)) {
            return lock.isValid() + " " + second.getChannel().lock().isValid();
        }
    }

    private static String closeOnce(File file) throws Exception {
        int[] closings = {0};
        ParcelFileDescriptor opened = ParcelFileDescriptor.open(file, ParcelFileDescriptor.parseMode("w"));
        OutputStream borrower = new FileOutputStream(opened.getFileDescriptor()) {
            @Override
            public void close() {
                closings[0]++;
            }
        };
        borrower.write(1);
        opened.close();
        return closings[0] + " " + opened.getFileDescriptor().valid();
    }

    static String write(OutputStream out, String text) throws IOException {
        try (OutputStream closed = out) {
            closed.write(text.getBytes());
        }
        return text;
    }

    static String read(InputStream in) throws IOException {
        StringBuilder text = new StringBuilder();
        try (InputStream closed = in) {
            for (int next = closed.read(); next >= 0 && next != '\n'; next = closed.read()) {
                text.append((char) next);
            }
        }
        return text.toString();
    }
}
