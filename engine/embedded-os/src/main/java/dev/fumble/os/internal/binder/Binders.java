package dev.fumble.os.internal.binder;

import android.os.Binder;
import android.os.IBinder;
import android.os.IInterface;
import dev.fumble.os.internal.util.Reflect;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The binders that the framework gets from the service manager. Every service exists. They outlive a reset, and find
 * the phone of the moment on each call, so a class that keeps one in a static field does no harm.
 */
public final class Binders {
    private static final Map<String, IBinder> BY_NAME = new HashMap<>();
    private static final Map<Class<?>, IInterface> BY_INTERFACE = new HashMap<>();

    private Binders() {}

    public static synchronized IBinder named(String name) {
        return BY_NAME.computeIfAbsent(name, key -> new AnyService());
    }

    /** An implementation of a binder interface that sends its calls to the services that answer them. */
    public static synchronized IInterface of(Class<?> type) {
        return BY_INTERFACE.computeIfAbsent(type, key -> (IInterface)
                Proxy.newProxyInstance(Binders.class.getClassLoader(), new Class<?>[] {type}, new Dispatcher(type)));
    }

    /** Each generated {@code asInterface} first asks the binder for a local object, and says which type it needs. */
    private static final class AnyService extends Binder {
        @Override
        public IInterface queryLocalInterface(String descriptor) {
            // Android 7 wrote this one by hand, and left its package out.
            return of(
                    Reflect.type(descriptor.equals("IMountService") ? "android.os.storage.IMountService" : descriptor));
        }
    }

    private static final class Dispatcher implements InvocationHandler {
        private final Class<?> type;
        private final Map<Method, Routes.Route> routes = new ConcurrentHashMap<>();

        Dispatcher(Class<?> type) {
            this.type = type;
        }

        @Override
        public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
                throws Throwable {
            Call call = new Call(method, arguments == null ? new Object[0] : arguments);
            return switch (method.getName()) {
                case "asBinder" -> named(type.getName());
                case "hashCode" -> type.getName().hashCode();
                case "equals" -> call.optional(Object.class) instanceof IInterface other && type.isInstance(other);
                case "toString" -> type.getName();
                default ->
                    routes.computeIfAbsent(method, key -> Routes.find(type, key))
                            .answer(call);
            };
        }
    }
}
