package dev.fumble.core.event;

import dev.fumble.core.screen.Selector;
import java.time.Duration;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One immutable thing that a user or the system does.
 *
 * <p>An event is a kind, perhaps a target, and named arguments, so new kinds need no new types.
 */
public final class Event {
    /** The way in which a scroll moves through the content: {@code DOWN} reveals what lies below. */
    public enum Direction {
        UP,
        DOWN,
        LEFT,
        RIGHT
    }

    private final String kind;
    private final @Nullable Selector target;
    private final SortedMap<String, String> arguments;
    private final boolean settles;

    /** The corpus hashes whole sequences of events, again and again. */
    private final int hash;

    private Event(String kind, @Nullable Selector target, Map<String, String> arguments, boolean settles) {
        this.kind = kind;
        this.target = target;
        this.arguments = arguments.isEmpty()
                ? Collections.emptySortedMap()
                : Collections.unmodifiableSortedMap(new TreeMap<>(arguments));
        this.settles = settles;
        int ofArguments = arguments.isEmpty() ? 0 : this.arguments.hashCode();
        hash = 31 * (31 * (31 * kind.hashCode() + Objects.hashCode(target)) + ofArguments) + Boolean.hashCode(settles);
    }

    /** An event of any kind, for the kinds that have no factory of their own. */
    public static Event of(String kind, @Nullable Selector target, Map<String, String> arguments) {
        return new Event(kind, target, arguments, true);
    }

    public static Event tap(Selector target) {
        return of("tap", target, Map.of());
    }

    /** Taps at a point inside the widget, given in percent of its width and height. For sliders and custom views. */
    public static Event tap(Selector target, int xPercent, int yPercent) {
        return of("tap", target, Map.of("x", Integer.toString(xPercent), "y", Integer.toString(yPercent)));
    }

    public static Event doubleTap(Selector target) {
        return of("doubleTap", target, Map.of());
    }

    public static Event longPress(Selector target) {
        return of("longPress", target, Map.of());
    }

    /** Focuses a field and replaces what it holds. */
    public static Event type(Selector target, String text) {
        return of("type", target, Map.of("value", text));
    }

    /** Presses the keyboard's action key (Done, Search, Go) in a field. */
    public static Event submit(Selector target) {
        return of("submit", target, Map.of());
    }

    public static Event scroll(Selector target, Direction direction) {
        return of("scroll", target, Map.of("direction", direction.name().toLowerCase(Locale.ROOT)));
    }

    /** Presses a key, named as in Android's {@code KEYCODE_} constants but without that prefix. */
    public static Event key(String name) {
        return of("key", null, Map.of("name", name.toUpperCase(Locale.ROOT)));
    }

    public static Event back() {
        return of("back", null, Map.of());
    }

    public static Event menu() {
        return of("menu", null, Map.of());
    }

    /** Turns the device from portrait to landscape, or back. */
    public static Event rotate() {
        return of("rotate", null, Map.of());
    }

    /** Presses Home, then returns to the app. */
    public static Event background() {
        return of("background", null, Map.of());
    }

    /** Changes a setting of the phone, such as {@code language} to {@code ar} or {@code nightMode} to {@code on}. */
    public static Event setting(String name, String value) {
        return of("setting", null, Map.of("name", name, "value", value));
    }

    /** Lets time pass until a widget is on the screen. The run diverges if it is not there within ten seconds. */
    public static Event waitFor(Selector target) {
        return of("waitFor", target, Map.of());
    }

    /** Lets time pass. */
    public static Event pause(Duration time) {
        return of("wait", null, Map.of("millis", Long.toString(time.toMillis())));
    }

    /** The same event, but the next one follows at once instead of waiting for the app to settle. */
    public Event withoutSettling() {
        return new Event(kind, target, arguments, false);
    }

    public String kind() {
        return kind;
    }

    public Optional<Selector> target() {
        return Optional.ofNullable(target);
    }

    public SortedMap<String, String> arguments() {
        return arguments;
    }

    public boolean settles() {
        return settles;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Event that
                && hash == that.hash
                && kind.equals(that.kind)
                && Objects.equals(target, that.target)
                && arguments.equals(that.arguments)
                && settles == that.settles;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return kind + (target == null ? "" : " " + target) + (arguments.isEmpty() ? "" : " " + arguments);
    }
}
