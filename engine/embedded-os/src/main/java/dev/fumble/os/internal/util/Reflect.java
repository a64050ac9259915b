package dev.fumble.os.internal.util;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reaches members of the framework that are private, or that differ between API levels. A target is an instance, or a
 * class for static members. A member that is missing is a fault of ours, and throws a {@link LinkageError}.
 */
public final class Reflect {
    private static final ClassValue<Map<String, Field>> FIELDS = perClass();
    private static final ClassValue<Map<String, List<Method>>> METHODS = perClass();

    private static final Map<String, Class<?>> TYPES = new ConcurrentHashMap<>();

    private static final ClassValue<Object> ZEROS = new ClassValue<>() {
        @Override
        protected Object computeValue(Class<?> primitive) {
            return Array.get(Array.newInstance(primitive, 1), 0);
        }
    };

    private Reflect() {}

    private static <V> ClassValue<Map<String, V>> perClass() {
        return new ClassValue<>() {
            @Override
            protected Map<String, V> computeValue(Class<?> type) {
                return new ConcurrentHashMap<>();
            }
        };
    }

    public static Class<?> type(String name) {
        Class<?> known = TYPES.get(name);
        if (known != null) {
            return known;
        }
        try {
            // Not in computeIfAbsent, because a static initialiser may come here too.
            Class<?> type = Class.forName(name);
            TYPES.put(name, type);
            return type;
        } catch (ClassNotFoundException e) {
            throw new LinkageError("Fumble needs the class " + name, e);
        }
    }

    public static @Nullable Object find(Object target, String field) {
        try {
            return field(target, field).get(target);
        } catch (IllegalAccessException e) {
            throw new LinkageError("Fumble cannot read " + field, e);
        }
    }

    public static <T> T get(Object target, String field, Class<T> type) {
        return type.cast(Objects.requireNonNull(find(target, field), field));
    }

    public static void set(Object target, String field, @Nullable Object value) {
        try {
            field(target, field).set(target, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError("Fumble cannot write " + field, e);
        }
    }

    /** Calls the overload that accepts these arguments. */
    public static @Nullable Object call(Object target, String name, @Nullable Object... arguments) {
        Method method = matching(methods(target, name), name, arguments);
        return unwrapped(() -> method.invoke(target, arguments));
    }

    /** As {@link #call}, for a method that never returns null. */
    public static Object ask(Object target, String name, @Nullable Object... arguments) {
        return Objects.requireNonNull(call(target, name, arguments), name);
    }

    /**
     * Calls a method whose parameters differ between API levels. Each parameter takes the first value not yet used that
     * fits its type, and otherwise null, false or zero.
     */
    public static @Nullable Object callByType(Object target, String name, Object... values) {
        Method method = methods(target, name).get(0);
        List<Object> unused = new ArrayList<>(List.of(values));
        Class<?>[] types = method.getParameterTypes();
        @Nullable Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = take(unused, types[i]);
        }
        return unwrapped(() -> method.invoke(target, arguments));
    }

    public static Object create(String className, @Nullable Object... arguments) {
        Constructor<?> constructor = matching(List.of(type(className).getDeclaredConstructors()), className, arguments);
        constructor.setAccessible(true);
        return Objects.requireNonNull(unwrapped(() -> constructor.newInstance(arguments)));
    }

    /** What a field of this type holds before it is set. */
    public static @Nullable Object zero(Class<?> type) {
        return type.isPrimitive() && type != void.class ? ZEROS.get(type) : null;
    }

    private static @Nullable Object take(List<Object> unused, Class<?> type) {
        for (int i = 0; i < unused.size(); i++) {
            if (accepts(type, unused.get(i))) {
                return unused.remove(i);
            }
        }
        return zero(type);
    }

    private static <T extends Executable> T matching(List<T> candidates, String name, @Nullable Object[] arguments) {
        for (T candidate : candidates) {
            Class<?>[] types = candidate.getParameterTypes();
            boolean fits = types.length == arguments.length;
            for (int i = 0; fits && i < types.length; i++) {
                fits = accepts(types[i], arguments[i]);
            }
            if (fits) {
                return candidate;
            }
        }
        throw new LinkageError("Fumble needs %s with %d arguments".formatted(name, arguments.length));
    }

    private static boolean accepts(Class<?> type, @Nullable Object value) {
        if (!type.isPrimitive()) {
            return value == null || type.isInstance(value);
        }
        return value != null && ZEROS.get(type).getClass() == value.getClass();
    }

    private static Class<?> classOf(Object target) {
        return target instanceof Class<?> type ? type : target.getClass();
    }

    private static Field field(Object target, String name) {
        Map<String, Field> fields = FIELDS.get(classOf(target));
        Field known = fields.get(name);
        if (known != null) {
            return known;
        }
        return fields.computeIfAbsent(name, key -> {
            for (Class<?> type = classOf(target); type != null; type = type.getSuperclass()) {
                for (Field field : isAppClass(type) ? new Field[0] : type.getDeclaredFields()) {
                    if (field.getName().equals(name)) {
                        field.setAccessible(true);
                        return field;
                    }
                }
            }
            throw new LinkageError("Fumble needs the field %s of %s".formatted(name, classOf(target)));
        });
    }

    private static List<Method> methods(Object target, String name) {
        return METHODS.get(classOf(target)).computeIfAbsent(name, key -> {
            List<Method> found = new ArrayList<>();
            for (Class<?> type = classOf(target); type != null; type = type.getSuperclass()) {
                for (Method method : isAppClass(type) ? new Method[0] : type.getDeclaredMethods()) {
                    if (method.getName().equals(name)) {
                        method.setAccessible(true);
                        found.add(method);
                    }
                }
            }
            if (found.isEmpty()) {
                throw new LinkageError("Fumble needs the method %s of %s".formatted(name, classOf(target)));
            }
            return found;
        });
    }

    /** An app's subclass may reuse a name of the framework's, or mention classes that do not exist. */
    public static boolean isAppClass(Class<?> type) {
        return type.getClassLoader() instanceof URLClassLoader;
    }

    private static @Nullable Object unwrapped(Invocation invocation) {
        try {
            return invocation.run();
        } catch (InvocationTargetException e) {
            throw Reflect.<RuntimeException>rethrow(Objects.requireNonNull(e.getCause()));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Fumble cannot call into the framework", e);
        }
    }

    /** Lets an exception of the framework's pass through as it is, checked or not. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }

    private interface Invocation {
        @Nullable
        Object run() throws ReflectiveOperationException;
    }
}
