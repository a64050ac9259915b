package dev.fumble.os.internal.link;

import dev.fumble.os.internal.util.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The shadows of {@code shadows.txt} that apply to one API level, resolved by the rules that Robolectric uses. */
final class Shadows {
    private static final String PACKAGE = "org/robolectric/shadows/";

    /** A shadow, and whether native methods that it does not implement are bound to a native library. */
    record Choice(ClassNode shadow, boolean callsNatives) {}

    /** A method of a shadow, or of a superclass of it. */
    record Target(ClassNode owner, MethodNode method) {}

    private final ClassSource shadows;
    private final int api;
    private final Map<String, Choice> byShadowedClass = new TreeMap<>();

    Shadows(ClassSource shadows, ClassSource framework, int api) {
        this.shadows = shadows;
        this.api = api;
        List<String> names = shadows.names();
        List<String> rules = new ArrayList<>(Tables.lines(Shadows.class, "shadows.txt"));
        if (api == 25) {
            rules.addAll(Tables.lines(Shadows.class, "shadows-25.txt"));
        }
        for (String rule : rules) {
            Pattern pattern = Pattern.compile(PACKAGE + "Shadow" + rule + "(\\$.*)?");
            names.stream()
                    .filter(name -> pattern.matcher(name).matches())
                    .filter(name -> !rules.contains("!" + name.substring((PACKAGE + "Shadow").length())))
                    .map(shadows::read)
                    .forEach(shadow -> choose(shadow, framework));
        }
    }

    private void choose(ClassNode shadow, ClassSource framework) {
        implemented(shadow).ifPresent(values -> {
            if (framework.has(shadowedClass(values))) {
                boolean callsNatives =
                        values.text("callNativeMethodsByDefault", "").equals("true");
                byShadowedClass.putIfAbsent(shadowedClass(values), new Choice(shadow, callsNatives));
            }
        });
    }

    private Optional<Annotations> implemented(ClassNode shadow) {
        return Annotations.find(shadow.visibleAnnotations, "Implements")
                .filter(values -> values.covers(api, "minSdk", "maxSdk"));
    }

    private static String shadowedClass(Annotations values) {
        String byName = values.text("className", "").replace('.', '/');
        return byName.isEmpty() && values.values().get("value") instanceof Type type ? type.getInternalName() : byName;
    }

    Map<String, Choice> all() {
        return byShadowedClass;
    }

    Optional<Choice> of(String frameworkClass) {
        return Optional.ofNullable(byShadowedClass.get(frameworkClass));
    }

    /** What Robolectric would call in place of a method of the framework. */
    Optional<Target> find(String frameworkClass, String name, Type[] parameters) {
        Optional<ClassNode> shadow = of(frameworkClass).map(Choice::shadow);
        while (shadow.isPresent()) {
            ClassNode owner = shadow.get();
            Optional<MethodNode> found = owner.methods.stream()
                    .filter(method -> implementsName(method, name) && accepts(method, parameters))
                    .max(Comparator.comparing(method -> Arrays.equals(Type.getArgumentTypes(method.desc), parameters)));
            if (found.isPresent()) {
                return Optional.of(new Target(owner, found.get()));
            }
            shadow = Optional.of(owner.superName)
                    .filter(shadows::has)
                    .map(shadows::read)
                    .filter(parent -> implemented(parent)
                            .filter(values -> shadowedClass(values).equals(frameworkClass))
                            .isPresent());
        }
        return Optional.empty();
    }

    private boolean implementsName(MethodNode method, String name) {
        return Annotations.find(method.visibleAnnotations, "Implementation")
                .or(() -> Annotations.find(method.visibleAnnotations, "Filter"))
                .filter(values -> values.covers(api, "minSdk", "maxSdk"))
                .filter(values -> method.name.equals(name)
                        || values.text("methodName", "").equals(name))
                .isPresent();
    }

    private static boolean accepts(MethodNode method, Type[] parameters) {
        Type[] declared = Type.getArgumentTypes(method.desc);
        boolean fits = declared.length == parameters.length;
        for (int i = 0; fits && i < declared.length; i++) {
            String named = Annotations.find(
                            method.visibleParameterAnnotations == null ? null : method.visibleParameterAnnotations[i],
                            "ClassName")
                    .map(values -> values.text("value", ""))
                    .orElse(declared[i].getClassName());
            fits = declared[i].equals(parameters[i]) || named.equals(runtimeName(parameters[i]));
        }
        return fits;
    }

    private static String runtimeName(Type type) {
        return type.getSort() == Type.ARRAY ? type.getDescriptor().replace('/', '.') : type.getClassName();
    }
}
