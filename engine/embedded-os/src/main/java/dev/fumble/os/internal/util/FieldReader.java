package dev.fumble.os.internal.util;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads one private field, where {@link Reflect} is too slow. It is a record because the compiler trusts a record's
 * fields not to change, and so turns a read through a constant into a plain load.
 */
public record FieldReader(MethodHandle getter) {
    public FieldReader(Class<?> owner, String name) {
        this(getterOf(owner, name));
    }

    public @Nullable Object find(Object target) {
        try {
            return (Object) getter.invokeExact(target);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("Fumble cannot read a field", e);
        }
    }

    public Object get(Object target) {
        return Objects.requireNonNull(find(target));
    }

    private static MethodHandle getterOf(Class<?> owner, String name) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                    .unreflectGetter(owner.getDeclaredField(name))
                    .asType(MethodType.genericMethodType(1));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Fumble needs the field %s of %s".formatted(name, owner), e);
        }
    }
}
