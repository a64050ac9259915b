/** The extension behind {@link dev.fumble.junit.AppFuzzTest}. */
@NullMarked
package dev.fumble.junit.internal;

import org.jspecify.annotations.NullMarked;
