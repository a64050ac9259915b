package dev.fumble.os.internal.services;

import dev.fumble.os.internal.am.Broadcasts;
import dev.fumble.os.internal.phone.Phone;

/** The broadcasts that a phone has sent long before an app starts, and hands to each receiver that registers. */
public final class StickyBroadcasts {
    private StickyBroadcasts() {}

    public static void keepAll(Phone phone) {
        Broadcasts broadcasts = phone.service(Broadcasts.class);
        broadcasts.keep(phone.service(Power.class).batteryIntent());
        broadcasts.keep(phone.service(Connectivity.class).intent());
        broadcasts.keep(phone.service(Wifi.class).intent());
    }
}
