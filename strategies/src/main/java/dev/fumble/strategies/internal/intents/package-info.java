@NullMarked
package dev.fumble.strategies.internal.intents;

import org.jspecify.annotations.NullMarked;
