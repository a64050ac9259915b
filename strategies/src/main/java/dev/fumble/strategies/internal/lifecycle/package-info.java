@NullMarked
package dev.fumble.strategies.internal.lifecycle;

import org.jspecify.annotations.NullMarked;
