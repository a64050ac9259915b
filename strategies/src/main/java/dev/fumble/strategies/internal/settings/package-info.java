@NullMarked
package dev.fumble.strategies.internal.settings;

import org.jspecify.annotations.NullMarked;
