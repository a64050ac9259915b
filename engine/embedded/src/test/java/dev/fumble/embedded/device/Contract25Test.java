package dev.fumble.embedded.device;

import dev.fumble.core.device.Device;
import dev.fumble.embedded.contract.DeviceContract;

/** On API 25 every widget's place, and so every touch, rests on graphics code of our own. */
class Contract25Test extends DeviceContract {
    @Override
    protected Device open() {
        return TestApps.install("widgets", options -> options.apiLevel(25)).open();
    }
}
