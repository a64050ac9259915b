package dev.fumble.apkbuilder.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The steps of an Android release build: merge manifests, link resources, compile, minify, pack, sign. */
final class ReleaseBuilder {
    private static final int MIN_SDK = 26;
    private static final int TARGET_SDK = 35;
    private static final Pattern SDK_CLASS =
            Pattern.compile("(?!.*/(internal|com)/)(android|dalvik|org/json|org/xmlpull)/.*\\.class");

    private final Path app;
    private final List<AndroidLibrary> libraries;
    private final Path work;
    private final Path generated;
    private final Path classes;
    private final Path resourceRules;
    private final List<Path> libraryJars = new ArrayList<>();
    private final List<Path> platform;

    ReleaseBuilder(Path app, List<AndroidLibrary> libraries, Path work) throws IOException {
        this.app = app;
        this.libraries = libraries;
        this.work = work;
        platform = new ApkBuilder(work).platform();
        generated = Files.createDirectory(work.resolve("generated"));
        classes = Files.createDirectory(work.resolve("classes"));
        resourceRules = work.resolve("resources.pro");
        for (AndroidLibrary library : libraries) {
            libraryJars.addAll(library.jars());
        }
    }

    void build(Path apk, Path mapping) throws IOException {
        Path unsigned = work.resolve("unsigned.apk");
        linkResources(mergeManifests(), unsigned);
        compileJava();
        compileKotlin();
        Path code = minify(mapping);
        try (FileSystem archive = FileSystems.newFileSystem(unsigned);
                FileSystem minified = FileSystems.newFileSystem(code)) {
            Folders.copy(minified.getPath("/"), archive.getPath("/"));
            for (Path nativeCode : parts("jni")) {
                Folders.copy(nativeCode, archive.getPath("/lib"));
            }
        }
        DebugSigner.sign(unsigned, apk, work.resolve("debug.p12"));
    }

    private Path mergeManifests() throws IOException {
        Path own = app.resolve("AndroidManifest.xml");
        Path merged = work.resolve("AndroidManifest.xml");
        List<Object> merge = new ArrayList<>(List.of("--main", own, "--out", merged, "--remove-tools-declarations"));
        merge.addAll(List.of("--libs", ToolJars.joined(parts("AndroidManifest.xml"))));
        merge.addAll(List.of("--property", "MIN_SDK_VERSION=" + MIN_SDK));
        merge.addAll(List.of("--property", "TARGET_SDK_VERSION=" + TARGET_SDK));
        merge.addAll(List.of("--placeholder", "applicationId=" + AndroidLibrary.packageOf(own)));
        ToolJars.run(work, "com.android.manifmerger.Merger", merge);
        return merged;
    }

    private void linkResources(Path manifest, Path apk) throws IOException {
        Path aapt2 = Tools.unpackAapt2(work);
        List<Object> link = new ArrayList<>(List.of(aapt2, "link", "-I", Tools.androidJar(), "-o", apk));
        link.addAll(List.of("--manifest", manifest, "--java", generated, "--proguard", resourceRules));
        TreeSet<String> packages = new TreeSet<>();
        for (AndroidLibrary library : libraries) {
            library.resourcePackage().ifPresent(packages::add);
        }
        link.addAll(List.of("--extra-packages", String.join(":", packages), "--auto-add-overlay"));
        // The last overlay wins, and that must be the app's.
        List<Path> folders = new ArrayList<>(parts("res"));
        folders.add(app.resolve("res"));
        for (int i = 0; i < folders.size(); i++) {
            Path compiled = work.resolve("resources-" + i + ".zip");
            Tools.run(List.of(aapt2, "compile", "--dir", folders.get(i), "-o", compiled));
            link.addAll(List.of("-R", compiled));
        }
        Tools.run(link);
    }

    /** Java comes first, with the annotation processors among the tools, so it cannot refer to the app's Kotlin. */
    private void compileJava() throws IOException {
        List<Object> javac = new ArrayList<>(List.of("--release", 11, "-g", "-encoding", "UTF-8", "-d", classes));
        javac.addAll(List.of("-classpath", classPath(), "-processorpath", ToolJars.classPath()));
        javac.addAll(List.of("-s", Files.createDirectory(work.resolve("processed"))));
        javac.addAll(Folders.files(app.resolve("java"), ".java"));
        javac.addAll(Folders.files(generated, ".java"));
        ToolJars.run(work, "com.sun.tools.javac.Main", javac);
    }

    private void compileKotlin() throws IOException {
        List<Object> kotlinc = new ArrayList<>(List.of("-no-stdlib", "-no-reflect", "-jvm-target", 11, "-d", classes));
        kotlinc.add("-Xplugin=" + ToolJars.named("kotlin-compose-compiler-plugin"));
        kotlinc.addAll(List.of("-classpath", classPath(), app.resolve("kotlin")));
        ToolJars.run(work, "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", kotlinc);
    }

    /** Gives an archive of dex files and Java resources. R8 finds the rules that are inside jars by itself. */
    private Path minify(Path mapping) throws IOException {
        Path own = work.resolve("app.jar");
        try (FileSystem jar = FileSystems.newFileSystem(own, Map.of("create", true))) {
            Folders.copy(classes, jar.getPath("/"));
        }
        Path code = work.resolve("code.zip");
        List<Object> r8 = new ArrayList<>(List.of("--release", "--min-api", MIN_SDK, "--output", code));
        r8.addAll(List.of("--pg-map-output", mapping, "--lib", System.getProperty("java.home")));
        r8.addAll(List.of("--lib", sdkPackages()));
        List<Path> rules = new ArrayList<>(List.of(app.resolve("rules.pro"), resourceRules));
        rules.addAll(parts("proguard.txt"));
        rules.forEach(file -> r8.addAll(List.of("--pg-conf", file)));
        r8.add(own);
        r8.addAll(libraryJars);
        ToolJars.run(work, "com.android.tools.r8.R8", r8);
        return code;
    }

    /** R8 reads the whole of a library, and refuses some of the copies of Guava that the framework has inside. */
    private Path sdkPackages() throws IOException {
        Path sdk = work.resolve("android.jar");
        try (ZipFile all = new ZipFile(Tools.androidJar().toFile());
                ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(sdk)))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (ZipEntry entry : Collections.list(all.entries())) {
                if (SDK_CLASS.matcher(entry.getName()).matches()) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    all.getInputStream(entry).transferTo(out);
                }
            }
        }
        return sdk;
    }

    private String classPath() {
        List<Path> all = new ArrayList<>(List.of(classes));
        all.addAll(libraryJars);
        all.addAll(platform);
        return ToolJars.joined(all);
    }

    private List<Path> parts(String name) {
        return libraries.stream()
                .map(library -> library.part(name))
                .flatMap(Optional::stream)
                .toList();
    }
}
