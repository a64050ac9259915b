package dev.fumble.junit;

import dev.fumble.junit.internal.AppFuzzTests;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Replays an app's saved findings, as one test each. With the configuration parameter or system property {@code
 * fumble.fuzz=true}, it fuzzes the app instead, and fails on a finding that is not among the saved ones.
 *
 * <p>The method may take a {@link dev.fumble.Fumble} and set it up further. The app runs when the method has returned.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@TestTemplate
@ExtendWith(AppFuzzTests.class)
public @interface AppFuzzTest {
    /** The app's file. By default, the configuration parameter or system property {@code fumble.apk}. */
    String apk() default "";

    /** The folder with copies of the findings to keep fixed. It must exist, and may be empty. */
    String findings() default "src/test/fumble";

    /** The output folder for fuzzing. Each test method gets a folder of its own in it. */
    String out() default "fumble-out";
}
