/** Events and findings in a tester's words. */
@NullMarked
package dev.fumble.report.internal.words;

import org.jspecify.annotations.NullMarked;
