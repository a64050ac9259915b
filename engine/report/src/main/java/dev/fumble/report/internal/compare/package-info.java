/** What several campaigns on one app have, alone and together. */
@NullMarked
package dev.fumble.report.internal.compare;

import org.jspecify.annotations.NullMarked;
