/** Keeps events away from the widgets and activities that the user has ruled out. */
@NullMarked
package dev.fumble.core.internal.avoid;

import org.jspecify.annotations.NullMarked;
