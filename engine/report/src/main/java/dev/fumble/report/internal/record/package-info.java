/** What is noted during the search, and replayed after it, for the reports. */
@NullMarked
package dev.fumble.report.internal.record;

import org.jspecify.annotations.NullMarked;
