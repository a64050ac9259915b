package dev.fumble.advisor.internal.ui;

import dev.fumble.core.InputException;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.device.ForwardingDevice;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The widgets that a campaign could act on, with their labels. These describe an app that has no layouts, or has hidden
 * their names. Safe for several threads.
 */
public final class SeenWidgets {
    private static final String FILE = "ui.csv";

    /** The rows of a long list are content, and must not crowd out the rest. */
    private static final int MOST_PER_SCREEN = 200;

    private static final int MOST_TYPED = 10_000;

    private static final int MOST_MET = 20_000;

    /** Each event drives what is known here out of the processor's caches, so screens are read many at a time. */
    private static final int MOST_UNREAD = 100;

    private final Map<String, Set<Element>> screens = new LinkedHashMap<>();
    private final Set<String> typed = new HashSet<>();
    private final Set<Screen> noted = Collections.newSetFromMap(new WeakHashMap<>());

    /** Activity, type, id and label as the app shows them. Most come on many screens, and need be put into words only once. */
    private final Set<List<String>> met = new HashSet<>();

    private final List<Sight> unread = new ArrayList<>();

    private record Sight(List<Event> events, @Nullable Screen screen) {}

    /** What campaigns on an output folder have seen. */
    public static List<Element> savedIn(Path out) {
        return Files.exists(out.resolve(FILE)) ? UiFile.read(out.resolve(FILE)) : List.of();
    }

    /** The same device, but what it shows is noted here. */
    public Device watch(Device device) {
        return new ForwardingDevice(device) {
            @Override
            public Observation reset() {
                Observation observation = super.reset();
                add(List.of(), observation);
                return observation;
            }

            @Override
            public Observation perform(List<Event> events) {
                Observation observation = super.perform(events);
                add(events, observation);
                return observation;
            }
        };
    }

    public synchronized void add(List<Event> events, Observation observation) {
        unread.add(new Sight(List.copyOf(events), observation.screen().orElse(null)));
        if (unread.size() == MOST_UNREAD) {
            catchUp();
        }
    }

    private void catchUp() {
        unread.forEach(this::read);
        unread.clear();
    }

    private void read(Sight sight) {
        for (Event event : sight.events()) {
            if (event.kind().equals("type") && typed.size() < MOST_TYPED) {
                typed.add(event.arguments().getOrDefault("value", ""));
            }
        }
        Screen screen = sight.screen();
        if (screen != null && screen.layer() != Screen.Layer.FOREIGN && noted.add(screen)) {
            add(screen);
        }
    }

    private void add(Screen screen) {
        if (met.size() > MOST_MET) {
            met.clear();
        }
        String name = screen.activity().substring(screen.activity().lastIndexOf('.') + 1);
        for (Widget widget : screen.widgets()) {
            if (widget.is(Trait.CLICKABLE) || widget.is(Trait.EDITABLE) || widget.is(Trait.LIST)) {
                String label = widget.is(Trait.LIST) ? "" : widget.label();
                String fixed = typed.contains(label) ? "" : label;
                if (met.add(List.of(screen.activity(), widget.type(), widget.id(), fixed))) {
                    add(Element.of(name, widget.type(), widget.id(), fixed));
                }
            }
        }
    }

    private void add(Element element) {
        Set<Element> known = screens.computeIfAbsent(element.screen(), unused -> new LinkedHashSet<>());
        if (element.isNamed() && known.size() < MOST_PER_SCREEN) {
            known.add(element);
        }
    }

    public synchronized List<Element> elements() {
        catchUp();
        return screens.values().stream().flatMap(Set::stream).toList();
    }

    /** Notes what campaigns on an output folder have seen. */
    public synchronized void addSavedIn(Path out) {
        catchUp();
        try {
            savedIn(out).forEach(this::add);
        } catch (InputException ignored) {
            // A damaged list is passed over: campaigns see these widgets again.
        }
    }

    /** Adds to what the output folder holds. */
    public synchronized void save(Path out) {
        addSavedIn(out);
        UiFile.write(out.resolve(FILE), elements());
    }
}
