package dev.fumble.core.internal.ci;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fumble.core.InputException;
import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.format.SequenceWriter;
import dev.fumble.core.internal.observe.Batches;
import dev.fumble.core.internal.store.Json;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Screen;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The {@link Landmark} of each step of a reproducer, kept beside it in {@code widgets.json}. */
public final class Landmarks {
    static final String FILE = "widgets.json";

    private final List<Event> events;
    private final Map<Integer, Landmark> byStep;
    private final boolean loggedIn;

    private Landmarks(List<Event> events, Map<Integer, Landmark> byStep, boolean loggedIn) {
        this.events = events;
        this.byStep = byStep;
        this.loggedIn = loggedIn;
    }

    /** Runs all but the last step, which is the one that would crash or hang, and notes each widget on the way. */
    public static Landmarks record(Device device, Sequence sequence, AppTexts texts, boolean loggedIn) {
        Map<Integer, Landmark> byStep = new TreeMap<>();
        Observation seen = device.reset();
        int step = 0;
        for (List<Event> batch : Batches.of(sequence.events())) {
            if (seen.ending() != Ending.COMPLETED) {
                break;
            }
            Screen screen = seen.screen().orElseThrow();
            for (Event event : batch) {
                int number = step++;
                event.target()
                        .flatMap(target -> target.find(screen))
                        .ifPresent(widget -> byStep.put(number, Landmark.of(widget, screen, texts)));
                // A rotation can be performed on any screen, but tests only one. These two bring their own.
                if (step == sequence.size()
                        && event.target().isEmpty()
                        && !List.of("intent", "homeScreen").contains(event.kind())) {
                    byStep.put(number, Landmark.of(screen));
                }
            }
            if (step < sequence.size()) {
                seen = device.perform(batch);
            }
        }
        return new Landmarks(sequence.events(), byStep, loggedIn);
    }

    /** Whether those beside a reproducer were recorded for these very steps on this build. */
    public static boolean areCurrent(Path reproducer, Sequence sequence, AppModel app) {
        Path file = reproducer.resolveSibling(FILE);
        try {
            return Files.exists(file) && Json.read(file).path("source").asText().equals(source(sequence, app));
        } catch (InputException damaged) {
            return false;
        }
    }

    public void writeBeside(Path reproducer, AppModel app) {
        ObjectNode json =
                Json.document().put("source", source(Sequence.of(events), app)).put("loggedIn", loggedIn);
        ArrayNode steps = json.putArray("steps");
        byStep.forEach((step, mark) -> {
            ObjectNode entry = steps.addObject()
                    .put("step", step + 1)
                    .put("event", SequenceWriter.event(events.get(step)))
                    .put("activity", mark.activity())
                    .put("type", mark.type())
                    .put("id", mark.id())
                    .put("label", mark.label())
                    .put("context", mark.context())
                    .put("namesakes", mark.namesakes())
                    .put("peers", mark.peers())
                    .put("position", mark.position());
            mark.strings().forEach(entry.putArray("strings")::add);
        });
        Json.write(reproducer.resolveSibling(FILE), json);
    }

    /** A step that someone has edited since has none, and neither has a reproducer that was copied without them. */
    public static Landmarks readBeside(Path reproducer, Sequence sequence) {
        Path file = reproducer.resolveSibling(FILE);
        Map<Integer, Landmark> byStep = new TreeMap<>();
        JsonNode json = Files.exists(file) ? Json.read(file) : Json.document();
        for (JsonNode entry : json.path("steps")) {
            int step = entry.path("step").asInt() - 1;
            if (step >= 0
                    && step < sequence.size()
                    && SequenceWriter.event(sequence.events().get(step))
                            .equals(entry.path("event").asText())) {
                byStep.put(step, landmark(entry));
            }
        }
        return new Landmarks(sequence.events(), byStep, json.path("loggedIn").asBoolean());
    }

    private static Landmark landmark(JsonNode entry) {
        return new Landmark(
                entry.path("activity").asText(),
                entry.path("type").asText(),
                entry.path("id").asText(),
                entry.path("label").asText(),
                Json.texts(entry.path("strings")),
                entry.path("context").asText(),
                entry.path("namesakes").asInt(),
                entry.path("peers").asInt(),
                Math.max(0, entry.path("position").asInt()));
    }

    private static String source(Sequence sequence, AppModel app) {
        return app.sha256() + "/" + Texts.hash(sequence.toYaml(), 16);
    }

    /** Whether the steps began after a login. */
    boolean loggedIn() {
        return loggedIn;
    }

    /** That of the event at this step. A check also repeats steps later on, and those have the landmark of their twin. */
    Optional<Landmark> of(int step, Event event) {
        boolean inPlace = step < events.size() && events.get(step).equals(event);
        return Optional.ofNullable(byStep.get(inPlace ? step : events.lastIndexOf(event)));
    }
}
