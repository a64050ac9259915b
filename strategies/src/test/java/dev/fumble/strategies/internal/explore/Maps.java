package dev.fumble.strategies.internal.explore;

import dev.fumble.core.screen.Screen.Layer;

/** Places for a map, each in an area of its own. */
final class Maps {
    private Maps() {}

    static Place screenOf(String activity) {
        return new Place(new Area(activity, Layer.ACTIVITY));
    }

    static Place menuOf(String activity) {
        return new Place(new Area(activity, Layer.POPUP));
    }
}
