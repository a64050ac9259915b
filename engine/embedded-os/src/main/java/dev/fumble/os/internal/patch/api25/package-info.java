/** Patches for API 25 alone. Most take the place of native graphics code. */
@NullMarked
package dev.fumble.os.internal.patch.api25;

import org.jspecify.annotations.NullMarked;
