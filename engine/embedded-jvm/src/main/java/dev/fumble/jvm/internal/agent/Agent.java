package dev.fumble.jvm.internal.agent;

import dev.fumble.jvm.internal.boot.Sandbox;
import dev.fumble.jvm.internal.boot.Scheduler;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Patches the JDK's classes: those already loaded at once, and the others as they load. */
public final class Agent implements ClassFileTransformer {
    /** EX_SOFTWARE of sysexits.h. */
    private static final int UNSUPPORTED_JDK = 70;

    private final Map<String, ClassPatch> patches;
    private final Set<String> patched = ConcurrentHashMap.newKeySet();

    private Agent(Map<String, ClassPatch> patches) {
        this.patches = patches;
    }

    public static void premain(String arguments, Instrumentation instrumentation)
            throws UnmodifiableClassException, ClassNotFoundException {
        // A hook that first had to initialise these would call other hooks on the way.
        for (String name : List.of(
                "JdkAccess",
                "Baton",
                "AppStatics",
                "ReflectionHooks",
                "Sandbox",
                "Heap",
                "Entropy",
                "Libcore",
                "Tolerance")) {
            Class.forName(Scheduler.class.getPackageName().concat(".").concat(name));
        }
        Agent agent = new Agent(Patches.all());
        instrumentation.addTransformer(agent, true);
        // A class that loads while another is being patched is not offered to the transformer, hence the loop.
        for (Class<?>[] pending = agent.pending(instrumentation);
                pending.length > 0;
                pending = agent.pending(instrumentation)) {
            instrumentation.retransformClasses(pending);
        }
    }

    private Class<?>[] pending(Instrumentation instrumentation) {
        List<Class<?>> pending = new ArrayList<>();
        for (Class<?> type : instrumentation.getAllLoadedClasses()) {
            String name = type.getName().replace('.', '/');
            if (patches.containsKey(name) && patched.add(name)) {
                pending.add(type);
            }
        }
        return pending.toArray(new Class<?>[0]);
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable Module module,
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] classFile) {
        ClassPatch patch = loader == null && name != null ? patches.get(name) : null;
        if (patch == null) {
            return null;
        }
        try {
            patched.add(patch.name());
            return patch.apply(classFile);
        } catch (RuntimeException | LinkageError e) {
            // The JVM would ignore the exception and run the class without its guards.
            Sandbox.unconfined(() -> stop(e));
            return null;
        }
    }

    @SuppressWarnings("SystemOut") // Nothing else can be relied on here, and the host reports a worker's last words.
    private static void stop(Throwable cause) {
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8)
                .println("The embedded device does not support Java " + Runtime.version() + ". Use Java 17 or 25. "
                        + cause);
        Runtime.getRuntime().halt(UNSUPPORTED_JDK);
    }
}
