/** Screenshots, made small and marked. */
@NullMarked
package dev.fumble.report.internal.picture;

import org.jspecify.annotations.NullMarked;
