package dev.fumble.core.internal.search;

import dev.fumble.core.device.Device;
import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.trace.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One run in progress. */
final class LiveRun implements Run {
    private final long number;
    private final Device device;
    private final RandomGenerator random;
    private final Route prefix;
    private final List<String> dictionary;
    private final Set<String> intentTargets = new HashSet<>();
    private final List<Event> events = new ArrayList<>();
    private final List<String> screens = new ArrayList<>();
    private final Supplier<Route> route = this::route;
    private @Nullable Note notes;
    private @Nullable Step last;
    private Corpus.@Nullable Entry kept;
    private boolean foundSomethingNew;

    /** There are about ten, and each step asks for most of them, so a map would not pay. */
    private record Note(
            Class<?> type, Object content, @Nullable Note earlier) {}

    LiveRun(long number, Device device, RandomGenerator random, Plan plan, List<String> dictionary) {
        this.number = number;
        this.device = device;
        this.random = random;
        this.prefix = plan.prefix();
        this.dictionary = dictionary;
    }

    void append(Step step) {
        last = step;
        for (Event event : step.events()) {
            events.add(event);
            if (event.kind().equals("intent")) {
                intentTargets.add(event.arguments().getOrDefault("component", ""));
            }
            // Screens inside a batch are not observed. Those of the prefix are known from the run that it came from.
            screens.add(events.size() <= prefix.size() ? prefix.screens().get(events.size()) : "");
        }
        if (screens.isEmpty()) {
            screens.add(step.screenId());
        } else {
            screens.set(screens.size() - 1, step.screenId());
        }
    }

    long number() {
        return number;
    }

    int length() {
        return events.size();
    }

    Route route() {
        return new Route(List.copyOf(events), List.copyOf(screens));
    }

    Corpus.Arrival arrival() {
        return new Corpus.Arrival(number, length(), !isAlive(), route);
    }

    Set<String> intentTargets() {
        return intentTargets;
    }

    boolean isAlive() {
        return lastStep().screen().isPresent();
    }

    void keep(Corpus.Entry entry) {
        kept = entry;
    }

    /** The last corpus entry that this run made. */
    Optional<Corpus.Entry> kept() {
        return Optional.ofNullable(kept);
    }

    void setFoundSomethingNew(boolean value) {
        foundSomethingNew = value;
    }

    @Nullable
    Step lastStepOrNull() {
        return last;
    }

    @Override
    public Step lastStep() {
        return Objects.requireNonNull(last);
    }

    @Override
    public boolean foundSomethingNew() {
        return foundSomethingNew;
    }

    @Override
    public boolean supports(String eventKind) {
        return device.supports(eventKind);
    }

    @Override
    public boolean supports(Event event) {
        return device.supports(event);
    }

    @Override
    public List<String> dictionary() {
        return dictionary;
    }

    @Override
    public RandomGenerator random() {
        return random;
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T> T notes(Class<T> type, Supplier<T> first) {
        for (Note note = notes; note != null; note = note.earlier()) {
            if (note.type() == type) {
                return (T) note.content();
            }
        }
        T content = type.cast(Objects.requireNonNull(first.get()));
        notes = new Note(type, content, notes);
        return content;
    }
}
