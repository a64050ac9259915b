package dev.fumble.jvm.internal;

import dev.fumble.jvm.internal.boot.AppStatics;
import dev.fumble.jvm.internal.boot.Entropy;
import dev.fumble.jvm.internal.boot.JdkState;
import dev.fumble.jvm.internal.boot.Libcore;
import dev.fumble.jvm.internal.boot.Sandbox;
import dev.fumble.jvm.internal.boot.Scheduler;
import dev.fumble.jvm.internal.boot.VirtualClock;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The main class of {@link TestWorker}. It plays the driver, and answers each line with one line. */
final class ScenarioRunner {
    private static final long RUN_NANOS = TimeUnit.HOURS.toNanos(48);

    private final URL[] appJar;
    private final Path root;
    private final List<String> seen = new ArrayList<>();
    private ClassLoader loader;
    private boolean finished;

    private ScenarioRunner(Path jar, Path root) throws IOException {
        this.appJar = new URL[] {jar.toUri().toURL()};
        this.root = root;
        this.loader = new URLClassLoader(appJar);
    }

    public static void main(String[] args) throws Exception {
        java.io.BufferedReader in =
                new java.io.BufferedReader(new java.io.InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream out = System.out;
        System.setOut(System.err);
        ScenarioRunner runner = new ScenarioRunner(Path.of(args[0]), Path.of(args[1]));
        Scheduler.boot();
        Path ownClasses = Path.of(System.getProperty("java.class.path"));
        Sandbox.confine(runner.root, List.of(Path.of(args[0]), Path.of(args[2]), ownClasses));
        runner.configure();
        JdkState.snapshot();
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            out.println(runner.answer(line).replace("\n", "\\n"));
        }
    }

    private void configure() {
        Sandbox.setWritable(List.of("/data/data/app", "/sdcard"));
        Sandbox.setLinks(Map.of("/sdcard", "/storage/emulated/0"));
        Sandbox.setExitHandler(status -> seen.add("exit " + status));
        Sandbox.setNativeLibraryObserver("known"::equals);
        Sandbox.setNetworkObserver(() -> {
            if (Thread.currentThread().getName().equals("strict")) {
                throw new IllegalStateException("observed");
            }
        });
        int api = Integer.getInteger("api", 28);
        Libcore.configure(api, Integer.getInteger("target", api));
        Integer backend = Integer.getInteger("backend");
        if (backend != null) {
            Sandbox.mapHost("backend.invalid", new InetSocketAddress(InetAddress.getLoopbackAddress(), backend));
        }
        Sandbox.allowHosts(Stream.ofNullable(System.getProperty("allow")).toList());
        System.setProperty("java.io.tmpdir", "/data/data/app");
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {
            seen.add("uncaught " + thrown);
            Scheduler.halt();
        });
    }

    private String answer(String request) throws Exception {
        String[] words = request.split(" ", 2);
        reset();
        if (words[0].startsWith("Driver.")) {
            seen.add(String.valueOf(DriverScenarios.class
                    .getDeclaredMethod(words[0].substring("Driver.".length()))
                    .invoke(null)));
        } else {
            runInApp(words);
        }
        if (!Scheduler.killAll()) {
            seen.add("immortal");
        }
        return String.join("; ", seen);
    }

    private void runInApp(String[] words) {
        new Thread(() -> call(words), "main").start();
        long end = VirtualClock.uptimeNanos() + RUN_NANOS;
        while (!finished && !Scheduler.isHalted()) {
            if (Scheduler.runUntilIdle() && !finished && !Scheduler.isHalted()) {
                if (Scheduler.nextDeadline() > end) {
                    seen.add("stuck");
                    return;
                }
                Scheduler.advanceTo(Scheduler.nextDeadline());
            }
        }
    }

    private void call(String[] words) {
        String[] name = words[0].split("\\.", 2);
        try {
            Class<?> type = Class.forName("app." + name[0], true, loader);
            Object result = words.length == 1
                    ? type.getMethod(name[1]).invoke(null)
                    : type.getMethod(name[1], String.class).invoke(null, words[1]);
            seen.add(String.valueOf(result));
        } catch (ReflectiveOperationException e) {
            if (!Scheduler.isBeingKilled()) {
                e.printStackTrace();
                seen.add("threw " + e.getCause());
            }
        }
        finished = true;
    }

    private void reset() {
        seen.clear();
        finished = false;
        JdkState.restore();
        AppStatics.reset();
        VirtualClock.reset();
        Entropy.reset(1);
        if (Boolean.getBoolean("freshLoader")) {
            loader = new URLClassLoader(appJar);
        }
        Sandbox.unconfined(() -> {
            delete(root.toFile());
            root.resolve("data/data/app").toFile().mkdirs();
            root.resolve("storage/emulated/0").toFile().mkdirs();
        });
    }

    private static void delete(File file) {
        Arrays.stream(Objects.requireNonNullElse(file.listFiles(), new File[0])).forEach(ScenarioRunner::delete);
        file.delete();
    }
}
