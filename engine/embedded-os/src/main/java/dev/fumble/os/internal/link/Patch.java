package dev.fumble.os.internal.link;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Changes a method of the framework. The annotated method is public and static, and sits in the {@code patch}
 * package. Those in {@code patch.api25} apply to that level alone.
 *
 * <p>It need not repeat the target's signature, which changes between API levels. Its parameters pick, in order, from
 * the target's receiver and parameters: each takes the next one of the same type, and {@code Object} takes the next
 * reference. The patch applies to every overload from which all of them can be picked.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Patch {
    /** The framework class, by its binary name. */
    String value();

    /** The methods to change, if not the one with the name of the patch. A constructor is {@code <init>}. */
    String[] methods() default {};

    Mode mode() default Mode.REPLACE;

    int minApi() default 0;

    int maxApi() default Integer.MAX_VALUE;

    /** How a patch relates to the code that it changes. */
    enum Mode {
        /** Runs instead of the target. If it returns nothing, the target returns null, false or zero. */
        REPLACE,
        BEFORE,
        AFTER,
        /** Runs first, and what it returns takes the place of the last parameter that it picked. */
        MAP_ARGUMENT,
        /** Runs first. If it returns true, the target returns null, false or zero at once. */
        SKIP_IF,
        /**
         * Runs when the target throws an exception of the type of its only parameter, which picks nothing. If it returns
         * true, the target runs again, without its other patches.
         */
        RETRY_IF
    }
}
