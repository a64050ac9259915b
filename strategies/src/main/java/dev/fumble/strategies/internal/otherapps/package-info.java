@NullMarked
package dev.fumble.strategies.internal.otherapps;

import org.jspecify.annotations.NullMarked;
