package dev.fumble.jvm.internal.rewrite;

import dev.fumble.jvm.internal.boot.Entropy;
import dev.fumble.jvm.internal.boot.Heap;
import dev.fumble.jvm.internal.boot.Libcore;
import dev.fumble.jvm.internal.boot.OldTargets;
import dev.fumble.jvm.internal.boot.PhoneProperties;
import dev.fumble.jvm.internal.boot.ProcessHooks;
import dev.fumble.jvm.internal.boot.XmlFactories;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** The calls that are replaced in app code only. */
final class AppCalls {
    private static final String SYSTEM = "java/lang/System";
    private static final String RUNTIME = "java/lang/Runtime";

    private static final String MAP = "java/util/Map";
    private static final String DOM = "javax/xml/parsers/DocumentBuilderFactory";
    private static final String SAX = "javax/xml/parsers/SAXParserFactory";

    private record Target(Class<?> owner, String name) {}

    private static final Map<String, Target> TARGETS = new HashMap<>();

    static {
        for (String owner : List.of(SYSTEM, RUNTIME)) {
            redirect(owner, "gc()V", Heap.class, "collect");
            redirect(owner, "runFinalization()V", Heap.class, "collect");
            redirect(owner, "load(Ljava/lang/String;)V", ProcessHooks.class, "load");
            redirect(owner, "loadLibrary(Ljava/lang/String;)V", ProcessHooks.class, "load");
        }
        redirect(SYSTEM, "identityHashCode(Ljava/lang/Object;)I", Entropy.class, "identityHash");
        redirect(SYSTEM, "getProperty(Ljava/lang/String;)Ljava/lang/String;", PhoneProperties.class, "getProperty");
        redirect(
                SYSTEM,
                "getProperty(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;",
                PhoneProperties.class,
                "getProperty");
        redirect(SYSTEM, "getenv(Ljava/lang/String;)Ljava/lang/String;", PhoneProperties.class, "getenv");
        redirect(SYSTEM, "getenv()Ljava/util/Map;", PhoneProperties.class, "getenv");
        redirect("java/util/Collections", "sort(Ljava/util/List;)V", OldTargets.class, "sort");
        redirect("java/util/Collections", "sort(Ljava/util/List;Ljava/util/Comparator;)V", OldTargets.class, "sort");
        redirect(DOM, "newInstance()L" + DOM + ";", XmlFactories.class, "documents");
        redirect(SAX, "newInstance()L" + SAX + ";", XmlFactories.class, "events");
        for (String amount : List.of("maxMemory", "totalMemory", "freeMemory")) {
            redirect(RUNTIME, amount + "()J", Libcore.class, amount);
        }
        for (String map : List.of(MAP, "java/util/HashMap", "java/util/LinkedHashMap")) {
            redirect(
                    map,
                    "computeIfAbsent(Ljava/lang/Object;Ljava/util/function/Function;)Ljava/lang/Object;",
                    Libcore.class,
                    "computeIfAbsent");
        }
    }

    private AppCalls() {}

    /** The hook that takes the same operands as this call and stands in for it, if any. */
    static @Nullable Hook replacement(MethodInsnNode call) {
        // A call to a superclass's method must not become a virtual call of the override.
        Target target = call.owner.startsWith("java") && call.getOpcode() != Opcodes.INVOKESPECIAL
                ? TARGETS.get(call.owner + '.' + call.name + call.desc)
                : null;
        if (target == null) {
            return null;
        }
        String receiver = call.owner.endsWith("Map") ? MAP : call.owner;
        String descriptor =
                call.getOpcode() == Opcodes.INVOKESTATIC ? call.desc : "(L" + receiver + ';' + call.desc.substring(1);
        return Hook.of(target.owner(), target.name(), descriptor);
    }

    private static void redirect(String owner, String method, Class<?> hooks, String hook) {
        TARGETS.put(owner + '.' + method, new Target(hooks, hook));
    }
}
