package dev.fumble.report.internal.suspects;

import dev.fumble.core.InputException;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.report.internal.results.Suspect;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The app's source files, found by their names and packages anywhere under some folders. */
public final class Sources {
    private static final int LINES_AROUND = 2;
    private static final int LONGEST_LINE = 200;

    /** Only the first suspects are shown with their code. */
    public static final int MOST_EXCERPTS = 3;

    private final Map<String, List<Path>> byName = new HashMap<>();

    /** One line of a source file. */
    public record Line(int number, String text, boolean suspected) {}

    private Sources() {}

    public static void check(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new InputException(
                    "The sources " + folder + " are not a folder. Name the app's project or source folder.");
        }
    }

    public static Sources under(List<Path> folders) {
        Sources sources = new Sources();
        for (Path folder : folders) {
            check(folder);
            try {
                sources.index(folder.toRealPath());
            } catch (IOException e) {
                throw new InputException("Cannot read " + folder + ": " + ExceptionUtils.getMessage(e), e);
            }
        }
        sources.byName.values().forEach(Collections::sort);
        return sources;
    }

    private void index(Path root) throws IOException {
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean hidden =
                        !folder.equals(root) && folder.getFileName().toString().startsWith(".");
                return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String name = file.getFileName().toString();
                if (attributes.isRegularFile() && (name.endsWith(".java") || name.endsWith(".kt"))) {
                    byName.computeIfAbsent(name, key -> new ArrayList<>()).add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException ignored) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    /** Kotlin files need not lie in the folder of their package, so those are known by the package that they declare. */
    public Optional<Path> fileOf(Suspect suspect) {
        List<Path> named = byName.getOrDefault(suspect.file(), List.of());
        String packageName =
                StringUtils.substringBeforeLast(suspect.path(), "/").replace('/', '.');
        Pattern declaration = Pattern.compile("\\s*package\\s+" + Pattern.quote(packageName) + "\\s*(;.*)?");
        return named.stream()
                .filter(file -> file.toString().replace(File.separatorChar, '/').endsWith("/" + suspect.path()))
                .findFirst()
                .or(() -> named.stream()
                        .filter(file -> linesOf(file).stream().anyMatch(declaration.asMatchPredicate()))
                        .findFirst());
    }

    /** The lines around a suspect's worst one, without their common indent. Empty if the file is not here. */
    public List<Line> excerpt(Suspect suspect) {
        List<String> all = fileOf(suspect).map(Sources::linesOf).orElse(List.of());
        int worst = suspect.lines().isEmpty() ? 0 : suspect.lines().get(0);
        if (worst < 1 || worst > all.size()) {
            return List.of();
        }
        int first = Math.max(1, worst - LINES_AROUND);
        List<String> shown = all.subList(first - 1, Math.min(all.size(), worst + LINES_AROUND)).stream()
                .map(line -> line.replace("\t", "    "))
                .toList();
        int indent = shown.stream()
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        return IntStream.range(0, shown.size())
                .mapToObj(i -> new Line(
                        first + i,
                        Texts.line(StringUtils.abbreviate(StringUtils.substring(shown.get(i), indent), LONGEST_LINE)),
                        suspect.lines().contains(first + i)))
                .toList();
    }

    private static List<String> linesOf(Path file) {
        try {
            // Unlike readString, this puts up with a comment in another encoding.
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
