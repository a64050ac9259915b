/** An output folder, read back as plain values. */
@NullMarked
package dev.fumble.report.internal.results;

import org.jspecify.annotations.NullMarked;
