/** Fuzzing and regression tests for JUnit 5. */
@NullMarked
package dev.fumble.junit;

import org.jspecify.annotations.NullMarked;
