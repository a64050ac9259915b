/** What people and CI systems read of a campaign. */
@NullMarked
package dev.fumble.report.internal;

import org.jspecify.annotations.NullMarked;
