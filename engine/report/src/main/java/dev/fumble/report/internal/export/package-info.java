/** Findings as tests for other tools. */
@NullMarked
package dev.fumble.report.internal.export;

import org.jspecify.annotations.NullMarked;
