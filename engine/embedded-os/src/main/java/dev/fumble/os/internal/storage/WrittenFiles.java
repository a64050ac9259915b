package dev.fumble.os.internal.storage;

import dev.fumble.os.internal.util.Api;
import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The files that the app has left in shared storage, where a user could pick them. */
public final class WrittenFiles {
    private static final Set<String> SAMPLES =
            Samples.ALL.stream().map(Sample::path).collect(Collectors.toUnmodifiableSet());

    /** Mostly holds caches, so it comes last. From Android 11 no picker shows it. */
    private static final File PER_APP = new File(Storage.SHARED, "Android");

    private WrittenFiles() {}

    /** Those that hold something, in the order of their paths. Their dates would differ from run to run. */
    public static List<File> in(Storage storage) {
        try {
            return storage.asSystem(() -> {
                List<File> found = new ArrayList<>();
                collect(new File(Storage.SHARED), found);
                if (!Api.atLeast(30)) {
                    collect(PER_APP, found);
                }
                return found;
            });
        } catch (FileNotFoundException e) {
            return List.of();
        }
    }

    private static void collect(File folder, List<File> into) {
        File[] children = Objects.requireNonNullElse(folder.listFiles(), new File[0]);
        Arrays.sort(children);
        for (File child : children) {
            if (child.isHidden() || child.equals(PER_APP)) {
                continue;
            }
            if (child.isDirectory()) {
                collect(child, into);
            } else if (child.length() > 0 && !SAMPLES.contains(child.getPath())) {
                into.add(child);
            }
        }
    }
}
