/** Logs the app in before each run, and keeps the secrets of that out of all that a device reports. */
@NullMarked
package dev.fumble.core.internal.login;

import org.jspecify.annotations.NullMarked;
