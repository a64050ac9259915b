/** The home screen, with the app's widgets and shortcuts. */
@NullMarked
package dev.fumble.os.internal.home;

import org.jspecify.annotations.NullMarked;
