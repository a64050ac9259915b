/** Where to look: the ranking of methods and lines, and their source. */
@NullMarked
package dev.fumble.report.internal.suspects;

import org.jspecify.annotations.NullMarked;
