package dev.fumble.os.internal.storage;

import android.content.pm.ApplicationInfo;
import dev.fumble.jvm.internal.boot.Sandbox;
import dev.fumble.os.internal.phone.KeepsAppData;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SavedApp;
import java.io.IOException;
import java.io.ObjectOutput;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files in the app's own folders, private and on shared storage. Links are left out. */
public final class AppFiles implements KeepsAppData {
    private final Path root;
    private final List<String> folders;

    AppFiles(Phone phone) {
        root = phone.zygote().root();
        ApplicationInfo app = phone.app().applicationInfo();
        folders = List.of(
                app.dataDir,
                app.deviceProtectedDataDir,
                Storage.SHARED + "/Android/data/" + app.packageName,
                Storage.SHARED + "/Android/media/" + app.packageName);
    }

    public long size() {
        return onHost(() -> {
            long size = 0;
            for (Path path : all()) {
                size += Files.size(path);
            }
            return size;
        });
    }

    @Override
    public void save(ObjectOutput out) throws IOException {
        out.writeObject(onHost(() -> {
            Map<String, byte[]> entries = new TreeMap<>();
            for (Path path : all()) {
                boolean folder = Files.isDirectory(path);
                entries.put(
                        root.relativize(path) + (folder ? "/" : ""), folder ? new byte[0] : Files.readAllBytes(path));
            }
            return entries;
        }));
    }

    @Override
    public void restore(SavedApp.Input in) throws IOException {
        Map<String, byte[]> entries = in.next();
        onHost(() -> {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                Path path = root.resolve(entry.getKey());
                if (entry.getKey().endsWith("/")) {
                    Files.createDirectories(path);
                } else {
                    Files.write(path, entry.getValue());
                }
            }
            return root;
        });
    }

    private List<Path> all() throws IOException {
        List<Path> all = new ArrayList<>();
        for (String folder : folders) {
            Path top = root.resolve(folder.substring(1));
            if (Files.isDirectory(top, LinkOption.NOFOLLOW_LINKS)) {
                try (Stream<Path> paths = Files.walk(top)) {
                    paths.filter(path -> !Files.isSymbolicLink(path)).forEach(all::add);
                }
            }
        }
        return all;
    }

    private static <T> T onHost(Storage.FileWork<T> work) {
        return Sandbox.unconfined(() -> {
            try {
                return work.run();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
