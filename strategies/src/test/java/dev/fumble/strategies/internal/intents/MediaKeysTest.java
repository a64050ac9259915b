package dev.fumble.strategies.internal.intents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.app.EntryPoint;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.testing.FakeAppModel;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.RunAt;
import java.util.List;
import org.junit.jupiter.api.Test;

class MediaKeysTest {
    private static final String MEDIA_BUTTON = "android.intent.action.MEDIA_BUTTON";

    private record Receiver(
            Kind kind, String component, List<String> actions, List<String> uris, List<String> mimeTypes)
            implements EntryPoint {}

    @Test
    void a_player_gets_them_while_it_shows_a_notification() {
        assertThat(offered(MEDIA_BUTTON, "Playing")).contains(Event.key("MEDIA_NEXT"), Event.key("MEDIA_PLAY_PAUSE"));
        assertThat(offered(MEDIA_BUTTON)).isEmpty();
    }

    @Test
    void no_other_app_does() {
        assertThat(offered("android.intent.action.BOOT_COMPLETED", "Syncing"))
                .extracting(Event::kind)
                .containsExactly("notification");
    }

    private static List<Event> offered(String received, String... notifications) {
        EntryPoint receiver =
                new Receiver(EntryPoint.Kind.RECEIVER, "model.Receiver", List.of(received), List.of(), List.of());
        AppModel app = new FakeAppModel("model", "build-1", List.of(), List.of(receiver));
        Observation seen = Observation.builder(Ending.COMPLETED)
                .notifications(List.of(notifications))
                .build();
        return IntentStrategy.notifications(new RunAt(Step.builder(app, seen).build(), false)).stream()
                .flatMap(item -> item.events().get().stream())
                .toList();
    }
}
