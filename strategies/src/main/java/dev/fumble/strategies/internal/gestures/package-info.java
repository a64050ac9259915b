@NullMarked
package dev.fumble.strategies.internal.gestures;

import org.jspecify.annotations.NullMarked;
