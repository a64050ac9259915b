package dev.fumble.apkbuilder.internal;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The jars that Maven started this build with, for tools that need a class path or a JVM of their own. */
final class ToolJars {
    private ToolJars() {}

    static List<Path> all() throws IOException {
        if (!(ToolJars.class.getClassLoader() instanceof URLClassLoader loader)) {
            throw new IOException("A release build must be started by Maven's exec:java");
        }
        return Stream.of(loader.getURLs())
                .map(url -> Path.of(URI.create(url.toString())))
                .toList();
    }

    static Path named(String artifact) throws IOException {
        return all().stream()
                .filter(jar -> jar.getFileName().toString().startsWith(artifact))
                .findFirst()
                .orElseThrow(() -> new IOException(artifact + " is not on the class path"));
    }

    /** Without the Android framework, whose copies of XML and JSON libraries would shadow those of the tools. */
    static String classPath() throws IOException {
        Path android = Tools.androidJar();
        return joined(all().stream().filter(jar -> !jar.equals(android)).toList());
    }

    static String joined(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Runs a main class. Its arguments go through a file, since they are longer than a command line on Windows. */
    static void run(Path work, String mainClass, List<?> arguments) throws IOException {
        List<Object> words =
                new ArrayList<>(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xms1g", "-Xmx2g"));
        words.addAll(List.of("-cp", classPath(), mainClass));
        words.addAll(arguments);
        Path file = Files.write(
                work.resolve(mainClass + ".arguments"),
                words.stream()
                        .map(word -> '"' + word.toString().replace("\\", "\\\\") + '"')
                        .toList());
        Tools.run(List.of(Path.of(System.getProperty("java.home"), "bin", "java"), "@" + file));
    }
}
