/** What a build needs: baselines, ignored findings, gates, and following a reproducer on another build. */
@NullMarked
package dev.fumble.core.internal.ci;

import org.jspecify.annotations.NullMarked;
