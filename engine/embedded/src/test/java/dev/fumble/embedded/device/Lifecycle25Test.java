package dev.fumble.embedded.device;

import java.util.List;

class Lifecycle25Test extends LifecycleContract {
    @Override
    int apiLevel() {
        return 25;
    }

    /** Android 7.1 saves first, both in ActivityThread.performStopActivityInner and in handleRelaunchActivity. */
    @Override
    List<String> stopping() {
        return List.of("onSaveInstanceState", "onStop");
    }
}
