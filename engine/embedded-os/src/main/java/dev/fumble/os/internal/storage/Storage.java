package dev.fumble.os.internal.storage;

import android.Manifest;
import android.content.Intent;
import android.content.pm.ApplicationInfo;
import android.net.Uri;
import android.os.Environment;
import android.os.FileUtils;
import android.os.ParcelFileDescriptor;
import android.os.UserHandle;
import android.os.storage.StorageManager;
import android.os.storage.StorageVolume;
import dev.fumble.jvm.internal.boot.Sandbox;
import dev.fumble.os.internal.am.Broadcasts;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.providers.Observers;
import dev.fumble.os.internal.services.SystemBroadcasts;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import dev.fumble.os.internal.util.Tables;
import dev.fumble.protocol.internal.WorkerSpoiledException;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The phone's file system: the app's private folders and shared storage. Any file whose path the app knows can be read. */
@Serves("IStorageManager")
public final class Storage implements SystemService {
    public static final String SHARED = "/storage/emulated/0";

    /** Holds the files that stand in for pipes and shared memory. */
    public static final String KERNEL_FILES = "/dev/ashmem";

    /** Holds the databases of the system's providers. */
    public static final String SYSTEM_DATA = "/data/system";

    /** Where the files of shared storage wait while it is unmounted. */
    private static final String UNMOUNTED = "/data/media";

    private static final List<String> PUBLIC_FOLDERS = List.of(
            "Alarms",
            "DCIM",
            "Documents",
            "Download",
            "Movies",
            "Music",
            "Notifications",
            "Pictures",
            "Podcasts",
            "Ringtones");
    private static final List<String> PER_APP_FOLDERS = List.of("Android/data", "Android/media", "Android/obb");

    /** No app may list these. */
    private static final List<String> SYSTEM_FOLDERS = List.of("/cache", "/data", "/data/data", "/storage/emulated");

    private static final Map<String, String> LINKS = Map.of(
            "/sdcard", SHARED,
            "/mnt/sdcard", SHARED,
            "/storage/self/primary", SHARED,
            "/etc", "/system/etc",
            "/data/user/0", "/data/data");

    /** A worker runs one app, so the image is the same for each of its phones. */
    private static @Nullable DiskImage image;

    private final Phone phone;
    private boolean mounted = true;
    private boolean full;

    /** Work on files that may fail. */
    public interface FileWork<T> {
        T run() throws IOException;
    }

    Storage(Phone phone) {
        this.phone = phone;
    }

    /** Leaves the files of a phone on which the app has just been installed. */
    public void format() {
        if (image == null) {
            image = newImage(phone.app().applicationInfo());
        }
        DiskImage fresh = image;
        onHost(() -> fresh.restore(phone.zygote().root()));
        Sandbox.setLinks(LINKS);
        Sandbox.setFull(null);
        updateAccess();
    }

    private static DiskImage newImage(ApplicationInfo app) {
        DiskImage fresh = new DiskImage();
        Tables.lines(Storage.class, "folders.txt").forEach(fresh::addFolder);
        List.of(app.dataDir + "/cache", app.deviceProtectedDataDir, KERNEL_FILES, SYSTEM_DATA)
                .forEach(fresh::addFolder);
        Stream.concat(PUBLIC_FOLDERS.stream(), PER_APP_FOLDERS.stream())
                .forEach(folder -> fresh.addFolder(SHARED + "/" + folder));
        Samples.ALL.forEach(sample -> fresh.addFile(sample.path(), sample.content()));
        SystemFiles.addTo(fresh, app.processName);
        return fresh;
    }

    /** Shows the app's new process under its id too. */
    public void processStarted(int pid) {
        Map<String, String> links = new HashMap<>(LINKS);
        links.put("/proc/" + pid, SystemFiles.OWN_PROCESS);
        Sandbox.setLinks(links);
    }

    /** Lets the app write and list where its permissions now allow. */
    public void updateAccess() {
        setWritable(sharedFoldersOfApp());
        boolean mayRead =
                isScoped() || phone.service(Permissions.class).isGranted(Manifest.permission.READ_EXTERNAL_STORAGE);
        Stream<String> shared =
                Stream.concat(Stream.of(SHARED), PUBLIC_FOLDERS.stream().map(folder -> SHARED + "/" + folder));
        Sandbox.setUnlistable(Stream.concat(SYSTEM_FOLDERS.stream(), mayRead ? Stream.empty() : shared)
                .toList());
    }

    private List<String> sharedFoldersOfApp() {
        Permissions permissions = phone.service(Permissions.class);
        if (permissions.isGranted("android.permission.MANAGE_EXTERNAL_STORAGE")
                || (!isScoped() && permissions.isGranted(Manifest.permission.WRITE_EXTERNAL_STORAGE))) {
            return List.of(SHARED);
        }
        Stream<String> own = PER_APP_FOLDERS.stream()
                .map(folder -> folder + "/" + phone.app().packageName());
        return Stream.concat(own, isScoped() ? PUBLIC_FOLDERS.stream() : Stream.empty())
                .map(folder -> SHARED + "/" + folder)
                .toList();
    }

    /** Under scoped storage an app needs no permission for the public folders, and cannot write beside them. */
    public boolean isScoped() {
        return Api.atLeast(35) && phone.app().targetSdk() >= 30;
    }

    private void setWritable(List<String> shared) {
        ApplicationInfo app = phone.app().applicationInfo();
        Stream<String> always = Stream.of(app.dataDir, app.deviceProtectedDataDir, KERNEL_FILES, SYSTEM_DATA);
        Sandbox.setWritable(Stream.concat(always, mounted ? shared.stream() : Stream.empty())
                .toList());
    }

    /** Does work for a provider or another app, which may write anywhere in shared storage. */
    public <T> T asSystem(FileWork<T> work) throws FileNotFoundException {
        openToSystem();
        try {
            return work.run();
        } catch (FileNotFoundException e) {
            throw Refusal.of(e);
        } catch (IOException e) {
            throw Refusal.of(new FileNotFoundException(e.getMessage()));
        } finally {
            updateAccess();
        }
    }

    private void openToSystem() {
        setWritable(List.of(SHARED));
        Sandbox.setUnlistable(SYSTEM_FOLDERS);
    }

    /** Opens a file for the app, as the provider that owns it does. */
    public ParcelFileDescriptor open(File file, String mode) throws FileNotFoundException {
        return asSystem(() -> {
            if (mode.contains("w")) {
                Optional.ofNullable(file.getParentFile()).ifPresent(File::mkdirs);
            }
            return ParcelFileDescriptor.open(file, ParcelFileDescriptor.parseMode(mode));
        });
    }

    /** Deletes a file or a folder for the app, if it is on shared storage. */
    public void delete(File file) {
        if (relativePath(file).isPresent()) {
            openToSystem();
            FileUtils.deleteContentsAndDir(file);
            updateAccess();
        }
    }

    /** The path of a file below shared storage, which is empty for its root, or nothing if the file is elsewhere. */
    public static Optional<String> relativePath(File file) {
        try {
            String path = file.getCanonicalPath();
            if (path.equals(SHARED)) {
                return Optional.of("");
            }
            return path.startsWith(SHARED + "/") ? Optional.of(path.substring(SHARED.length() + 1)) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    public boolean isMounted() {
        return mounted;
    }

    /** Takes shared storage away, or brings it back with its files, and tells the app. */
    public void setMounted(boolean wanted) {
        if (mounted == wanted) {
            return;
        }
        mounted = wanted;
        Path shared = phone.zygote().root().resolve(SHARED.substring(1));
        Path away = phone.zygote().root().resolve(UNMOUNTED.substring(1));
        onHost(() -> {
            if (mounted) {
                return Files.exists(away) ? Files.move(away, shared) : Files.createDirectories(shared);
            }
            // An app that may write there can have deleted the folder itself.
            return Files.exists(shared) ? Files.move(shared, away) : away;
        });
        updateAccess();
        List<String> actions = mounted
                ? List.of(
                        Intent.ACTION_MEDIA_MOUNTED,
                        Intent.ACTION_MEDIA_SCANNER_STARTED,
                        Intent.ACTION_MEDIA_SCANNER_FINISHED)
                : List.of(Intent.ACTION_MEDIA_EJECT, Intent.ACTION_MEDIA_UNMOUNTED);
        for (String action : actions) {
            phone.service(SystemBroadcasts.class).send(new Intent(action));
        }
        phone.service(Observers.class).changed(Uri.parse("content://media"));
    }

    public boolean isFull() {
        return full;
    }

    /** Leaves no free space. The app's private folders still take writes, from the reserve that Android keeps. */
    public void setFull(boolean wanted) {
        if (full == wanted) {
            return;
        }
        full = wanted;
        Sandbox.setFull(full ? SHARED : null);
        if (full) {
            phone.service(SystemBroadcasts.class).sendSticky(new Intent(Intent.ACTION_DEVICE_STORAGE_LOW));
        } else {
            phone.service(Broadcasts.class).forget(Intent.ACTION_DEVICE_STORAGE_LOW);
            phone.service(SystemBroadcasts.class).send(new Intent(Intent.ACTION_DEVICE_STORAGE_OK));
        }
    }

    @Answers
    long getAllocatableBytes() {
        return new File(SYSTEM_DATA).getUsableSpace();
    }

    private static void onHost(FileWork<Path> work) {
        Sandbox.unconfined(() -> {
            try {
                work.run();
            } catch (IOException e) {
                throw new WorkerSpoiledException("Cannot arrange the phone's files", e);
            }
        });
    }

    /** The framework asks for this when it cannot make one of the app's folders, and hands the app null if it throws. */
    @Answers
    void mkdirs(Call call) {
        File folder = new File(call.get(String.class, 1));
        if (!folder.mkdirs() && !folder.isDirectory()) {
            throw Refusal.of(new IllegalStateException("Failed to prepare " + folder));
        }
    }

    @Answers
    StorageVolume[] getVolumeList() {
        File path = new File(SHARED);
        String label = "Internal shared storage";
        UserHandle owner = android.os.Process.myUserHandle();
        String state = mounted ? Environment.MEDIA_MOUNTED : Environment.MEDIA_UNMOUNTED;
        String type = StorageVolume.class.getName();
        if (!Api.atLeast(28)) {
            return new StorageVolume[] {
                (StorageVolume) Reflect.create(
                        type, "emulated", 0, path, label, true, false, true, 0L, false, 0L, owner, null, state)
            };
        }
        Object volume = Api.atLeast(35)
                ? Reflect.create(
                        type,
                        "emulated",
                        path,
                        path,
                        label,
                        true,
                        false,
                        true,
                        false,
                        false,
                        0L,
                        owner,
                        StorageManager.UUID_DEFAULT,
                        null,
                        state)
                : Reflect.create(type, "emulated", path, path, label, true, false, true, false, 0L, owner, null, state);
        return new StorageVolume[] {(StorageVolume) volume};
    }
}
