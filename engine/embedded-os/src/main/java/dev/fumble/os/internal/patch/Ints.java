package dev.fumble.os.internal.patch;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Numbers as the key of a map. An {@code IntBuffer} would do, but it hashes and compares through a call for each. */
final class Ints {
    private final int[] numbers;

    Ints(int... numbers) {
        this.numbers = numbers;
    }

    /** Under the quick compiler, this loop is faster than {@link Arrays#equals}. */
    static boolean same(int[] these, int[] those) {
        if (these.length != those.length) {
            return false;
        }
        for (int i = 0; i < these.length; i++) {
            if (these[i] != those[i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ints that && same(numbers, that.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }
}
