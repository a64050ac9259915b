package dev.fumble.embedded.internal.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The kernel's layer of the sandbox, which also holds native code: no network, no other process, few files. */
public final class Bubblewrap {
    private static final Logger LOG = LoggerFactory.getLogger(Bubblewrap.class);

    /** Shared libraries, locale data and the layout of the processors. There is no program among them to start. */
    private static final List<Path> SYSTEM = Stream.of(
                    "/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache", "/sys/devices/system/cpu")
            .map(Path::of)
            .toList();

    /** The JVM uses huge pages only if it can read here that the kernel offers them. */
    private static final Path HUGE_PAGE_SETTINGS = Path.of("/sys/kernel/mm/transparent_hugepage");

    /** What the C library reads to look up a name. */
    private static final List<Path> RESOLVER = Stream.of(
                    "/etc/hosts", "/etc/resolv.conf", "/etc/nsswitch.conf", "/etc/gai.conf")
            .map(Path::of)
            .toList();

    /** The trial takes a twentieth of a second on an idle machine. */
    private static final Duration TRIAL_LIMIT = Duration.ofMinutes(1);

    private static final String DIE_WITH_PARENT = "--die-with-parent";

    private final Path program;
    private final List<Path> jdk;
    private final boolean sharesNetwork;

    private Bubblewrap(Path program, List<Path> jdk, boolean sharesNetwork) {
        this.sharesNetwork = sharesNetwork;
        this.program = program;
        this.jdk = jdk;
    }

    /** Bubblewrap, if it is installed and can run a JVM here. Many containers forbid the namespaces that it needs. */
    public static Optional<Bubblewrap> find() {
        return Programs.onPath("bwrap").flatMap(Bubblewrap::tryOut);
    }

    static Optional<Bubblewrap> tryOut(Path program) {
        try {
            Bubblewrap bubblewrap = new Bubblewrap(program, jdkFiles(), false);
            List<String> trial = new ArrayList<>(bubblewrap.prefix(List.of(), List.of()));
            trial.addAll(List.of(Programs.java().toString(), "-XX:-UsePerfData", "-version"));
            ChildProcess.run(trial, Programs.javaHome(), TRIAL_LIMIT);
            return Optional.of(bubblewrap);
        } catch (IOException e) {
            LOG.info("{} does not work here, so workers run without it: {}", program, e.getMessage());
            return Optional.empty();
        }
    }

    /** The same sandbox on the host's network, where only the guards inside the JVM choose what can be reached. */
    public Bubblewrap sharingNetwork() {
        return new Bubblewrap(program, jdk, true);
    }

    /** What to put before a command so that it sees only the JDK and these files. */
    List<String> prefix(List<Path> readable, List<Path> writable) {
        List<String> words = new ArrayList<>(List.of(program.toString()));
        words.addAll(List.of("--unshare-all", DIE_WITH_PARENT, "--new-session", "--cap-drop", "ALL"));
        // Bubblewrap's own first process would be left a zombie in containers that collect none.
        words.add("--as-pid-1");
        words.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
        // Native SQLite backs a large cursor with an unlinked file there.
        words.addAll(List.of("--tmpfs", "/tmp"));
        if (sharesNetwork) {
            words.add("--share-net");
            bind(words, "--ro-bind-try", RESOLVER);
        }
        bind(words, "--ro-bind-try", SYSTEM);
        bind(words, "--ro-bind-try", List.of(HUGE_PAGE_SETTINGS));
        bind(words, "--ro-bind-try", jdk);
        bind(words, "--ro-bind", readable);
        bind(words, "--bind", writable);
        words.addAll(List.of("--remount-ro", "/", "--"));
        return words;
    }

    /** Whether a command has such a prefix. */
    static boolean wraps(List<String> command) {
        return command.contains(DIE_WITH_PARENT);
    }

    private static void bind(List<String> words, String option, List<Path> paths) {
        paths.forEach(path -> words.addAll(List.of(option, path.toString(), path.toString())));
    }

    /** The JDK's folder and whatever it links to, since Linux distributions keep its settings under /etc. */
    private static List<Path> jdkFiles() throws IOException {
        Path home = Programs.javaHome();
        List<Path> files = new ArrayList<>(List.of(home));
        try (Stream<Path> tree = Files.walk(home)) {
            for (Path link : tree.filter(Files::isSymbolicLink).toList()) {
                Path target = link.resolveSibling(Files.readSymbolicLink(link)).normalize();
                if (files.stream().noneMatch(target::startsWith)) {
                    files.add(target);
                }
            }
        }
        files.removeIf(file -> SYSTEM.stream().anyMatch(file::startsWith));
        return files;
    }
}
