package dev.fumble.apkbuilder.internal;

import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.CompilationMode;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.DirectoryClassFileProvider;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.OutputMode;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The steps of an Android debug build: link resources, compile, dex, pack, sign. */
final class ApkBuilder {
    /** For manifests that name no levels. From 24 on, a phone needs no JAR signature. */
    private static final int MIN_SDK = 24;

    private static final int TARGET_SDK = 28;

    private final Path work;
    private final Path aapt2;
    private final Path androidJar;
    private final Path markers;

    ApkBuilder(Path work) throws IOException {
        this.work = work;
        aapt2 = Tools.unpackAapt2(work);
        androidJar = Tools.androidJar();
        markers = emptyFolder(work.resolve("markers"));
        compileMarkers();
    }

    /** Robolectric's copy of the framework implements two interfaces of its own. Empty ones keep them from apps. */
    private void compileMarkers() throws IOException {
        for (String name : List.of("ShadowedObject", "InstrumentedInterface")) {
            Files.writeString(
                    markers.resolve(name + ".java"),
                    "package org.robolectric.internal.bytecode; public interface " + name + " {}");
        }
        compile(List.of(markers), markers);
    }

    /** What stands in for the SDK's android.jar. */
    List<Path> platform() {
        return List.of(androidJar, markers);
    }

    void build(Layers layers, Path apk) throws IOException {
        Path scratch = emptyFolder(work.resolve("apps").resolve(apk.getFileName()));
        Path app = layers.merged(scratch.resolve("sources"));
        Path unsigned = scratch.resolve("unsigned.apk");
        Path generated = Files.createDirectory(scratch.resolve("generated"));
        Path classes = Files.createDirectory(scratch.resolve("classes"));
        Path dex = Files.createDirectory(scratch.resolve("dex"));

        linkResources(app, scratch.resolve("resources.zip"), generated, unsigned);
        compile(List.of(app.resolve("java"), generated), classes);
        dex(classes, dex);
        try (FileSystem archive = FileSystems.newFileSystem(unsigned)) {
            for (Path file : filesUnder(dex, ".dex")) {
                Files.copy(file, archive.getPath(file.getFileName().toString()));
            }
        }
        Path signed = scratch.resolve("signed.apk");
        DebugSigner.sign(unsigned, signed, work.resolve("debug.p12"));
        Files.move(signed, apk, StandardCopyOption.REPLACE_EXISTING);
    }

    private void linkResources(Path app, Path compiled, Path generated, Path apk) throws IOException {
        List<Object> link = new ArrayList<>(List.of(aapt2, "link", "-I", androidJar, "--java", generated, "-o", apk));
        link.addAll(List.of("--manifest", app.resolve("AndroidManifest.xml"), "--debug-mode"));
        link.addAll(List.of("--min-sdk-version", MIN_SDK, "--target-sdk-version", TARGET_SDK));
        if (Files.isDirectory(app.resolve("assets"))) {
            link.addAll(List.of("-A", app.resolve("assets")));
        }
        if (Files.isDirectory(app.resolve("res"))) {
            Tools.run(List.of(aapt2, "compile", "--dir", app.resolve("res"), "-o", compiled));
            link.add(compiled);
        }
        Tools.run(link);
    }

    private void compile(List<Path> sourceRoots, Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("--release", "8", "-g", "-proc:none", "-encoding", "UTF-8"));
        arguments.addAll(List.of("-classpath", androidJar + File.pathSeparator + markers));
        arguments.addAll(List.of("-d", classes.toString()));
        for (Path root : sourceRoots) {
            filesUnder(root, ".java").forEach(source -> arguments.add(source.toString()));
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        if (ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new)) != 0) {
            throw new IOException("The app does not compile:\n" + messages.toString(Charset.defaultCharset()));
        }
    }

    private void dex(Path classes, Path out) throws IOException {
        try {
            D8.run(D8Command.builder()
                    .addProgramFiles(filesUnder(classes, ".class"))
                    .addLibraryResourceProvider(JdkClassFileProvider.fromSystemJdk())
                    .addLibraryFiles(androidJar)
                    .addLibraryResourceProvider(DirectoryClassFileProvider.fromDirectory(markers))
                    .setMinApiLevel(MIN_SDK)
                    .setMode(CompilationMode.DEBUG)
                    .setOutput(out, OutputMode.DexIndexed)
                    .build());
        } catch (CompilationFailedException e) {
            throw new IOException("D8 cannot convert " + classes, e);
        }
    }

    private static List<Path> filesUnder(Path root, String suffix) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    private static Path emptyFolder(Path folder) throws IOException {
        try (Stream<Path> old = Files.walk(Files.createDirectories(folder))) {
            for (Path path : old.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
        return Files.createDirectory(folder);
    }
}
