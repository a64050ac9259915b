@NullMarked
package dev.fumble.strategies.internal.text;

import org.jspecify.annotations.NullMarked;
