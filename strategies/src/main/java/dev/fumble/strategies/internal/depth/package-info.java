@NullMarked
package dev.fumble.strategies.internal.depth;

import org.jspecify.annotations.NullMarked;
