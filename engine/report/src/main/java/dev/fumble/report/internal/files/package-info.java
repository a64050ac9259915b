/** The files for issue trackers and CI systems. */
@NullMarked
package dev.fumble.report.internal.files;

import org.jspecify.annotations.NullMarked;
