/** The page, {@code report.html}. */
@NullMarked
package dev.fumble.report.internal.page;

import org.jspecify.annotations.NullMarked;
