/** Text, bitmaps and drawing in Java, for API 25, which has no native graphics. */
@NullMarked
package dev.fumble.os.internal.graphics;

import org.jspecify.annotations.NullMarked;
