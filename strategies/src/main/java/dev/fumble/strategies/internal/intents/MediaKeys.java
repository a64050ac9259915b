package dev.fumble.strategies.internal.intents;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.event.Event;
import dev.fumble.strategies.internal.common.Agenda;
import java.util.List;
import java.util.stream.Stream;

/** The buttons of a headset or a car. */
final class MediaKeys {
    private static final String ACTION = "android.intent.action.MEDIA_BUTTON";

    private static final List<Agenda.Item> KEYS = Stream.of(
                    "MEDIA_PLAY_PAUSE",
                    "MEDIA_NEXT",
                    "MEDIA_PREVIOUS",
                    "MEDIA_PAUSE",
                    "MEDIA_PLAY",
                    "HEADSETHOOK",
                    "MEDIA_FAST_FORWARD",
                    "MEDIA_REWIND",
                    "MEDIA_STOP")
            .map(name -> Agenda.Item.of(name, Event.key(name)))
            .toList();

    private MediaKeys() {}

    /** None unless the app is a player, because a phone would hand them to another that is. */
    static List<Agenda.Item> takenBy(AppModel app) {
        return app.entryPoints().stream().anyMatch(filter -> filter.actions().contains(ACTION)) ? KEYS : List.of();
    }
}
