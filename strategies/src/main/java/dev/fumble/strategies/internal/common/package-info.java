@NullMarked
package dev.fumble.strategies.internal.common;

import org.jspecify.annotations.NullMarked;
