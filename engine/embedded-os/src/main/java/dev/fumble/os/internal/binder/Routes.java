package dev.fumble.os.internal.binder;

import android.os.Bundle;
import android.os.IInterface;
import android.os.RemoteCallback;
import android.os.RemoteException;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Reflect;
import dev.fumble.os.internal.util.Tables;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Finds what answers a binder call: a method of a service, a line of {@code answers.txt}, or an empty default. */
final class Routes {
    private static final String SERVICES = "dev.fumble.os.internal.";
    private static final Map<String, Route> ROUTES = new HashMap<>();

    private static final Map<String, String> RENAMED = new HashMap<>();

    interface Route {
        @Nullable
        Object answer(Call call) throws Throwable;
    }

    static {
        for (String line : Tables.lines(Routes.class, "answers.txt")) {
            String[] columns = line.split("\\s+", 3);
            for (String method : columns[1].split(",", -1)) {
                ROUTES.put(columns[0] + "." + method, call -> parse(columns[2], call.returnType()));
            }
        }
        for (String line : Tables.lines(Routes.class, "renamed.txt")) {
            String[] names = line.split("\\s+");
            RENAMED.put(names[0], names[1]);
        }
        Set<String> answered = new HashSet<>();
        for (String name : Tables.lines(Routes.class, "services.txt")) {
            add(Reflect.type(SERVICES + name).asSubclass(SystemService.class), answered);
        }
    }

    private Routes() {}

    static Route find(Class<?> type, Method method) {
        String name = renamed(renamed(type.getSimpleName()) + "." + method.getName());
        return ROUTES.getOrDefault(name, call -> {
            replyWithNothing(call);
            return empty(name, call.returnType());
        });
    }

    private static String renamed(String name) {
        return RENAMED.getOrDefault(name, name);
    }

    /** Some calls answer through a callback that the caller waits for, which would look like a hang of the app's. */
    private static void replyWithNothing(Call call) throws RemoteException {
        com.android.internal.os.IResultReceiver receiver = call.optional(com.android.internal.os.IResultReceiver.class);
        if (receiver != null) {
            receiver.send(0, null);
        }
        Optional.ofNullable(call.optional(RemoteCallback.class))
                .ifPresent(callback -> callback.sendResult(new Bundle()));
    }

    private static void add(Class<? extends SystemService> service, Set<String> answered) {
        for (Method method : service.getDeclaredMethods()) {
            Answers answers = method.getAnnotation(Answers.class);
            if (answers == null) {
                continue;
            }
            method.setAccessible(true);
            for (String binder : service.getAnnotation(Serves.class).value()) {
                for (String name : answers.value().length == 0 ? new String[] {method.getName()} : answers.value()) {
                    if (!answered.add(binder + "." + name)) {
                        throw new IllegalStateException("Two methods answer " + binder + "." + name);
                    }
                    ROUTES.put(binder + "." + name, call -> invoke(service, method, call));
                }
            }
        }
    }

    private static @Nullable Object invoke(Class<? extends SystemService> service, Method method, Call call)
            throws Throwable {
        Optional<Phone> phone = Phone.running();
        if (phone.isEmpty()) {
            return empty(call.name(), call.returnType());
        }
        try {
            Object target = phone.get().service(service);
            Object result = method.getParameterCount() == 0 ? method.invoke(target) : method.invoke(target, call);
            if (result instanceof List<?> list && isSlice(call.returnType())) {
                return Reflect.create(call.returnType().getName(), list);
            }
            return result == null ? Reflect.zero(call.returnType()) : result;
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static @Nullable Object parse(String text, Class<?> type) {
        if (type == boolean.class) {
            return Boolean.valueOf(text);
        } else if (type == int.class) {
            return Integer.valueOf(text);
        } else if (type == long.class) {
            return Long.valueOf(text);
        } else if (type == float.class) {
            return Float.valueOf(text);
        } else if (text.startsWith(".")) {
            // An older level may lack the constant, and then means the same by null.
            String name = text.substring(1);
            return Arrays.stream(type.getFields())
                            .anyMatch(field -> field.getName().equals(name))
                    ? Reflect.find(type, name)
                    : null;
        } else if (text.equals("new")) {
            return Reflect.create(type.getName());
        }
        return text.equals("null") ? null : text;
    }

    private static @Nullable Object empty(String name, Class<?> type) {
        if (type.isPrimitive()) {
            return Reflect.zero(type);
        } else if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), 0);
        } else if (type == List.class) {
            return new ArrayList<>();
        } else if (type == Map.class) {
            return new HashMap<>();
        } else if (isSlice(type)) {
            return Reflect.create(type.getName(), new ArrayList<>());
        } else if (type.isInterface() && IInterface.class.isAssignableFrom(type)) {
            return Binders.of(type);
        }
        if (type.getSimpleName().endsWith("SafeList")) {
            return Reflect.call(type, "empty");
        }
        if (CompletableFuture.class.isAssignableFrom(type)) {
            return Reflect.call(type, "completedFuture", (Object) null);
        }
        Phone.running().ifPresent(phone -> phone.outcome().gaps().answeredNull(name));
        return null;
    }

    private static boolean isSlice(Class<?> type) {
        return type.getSimpleName().endsWith("ParceledListSlice");
    }
}
