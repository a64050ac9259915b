@NullMarked
package dev.fumble.oracles.internal.compare;

import org.jspecify.annotations.NullMarked;
