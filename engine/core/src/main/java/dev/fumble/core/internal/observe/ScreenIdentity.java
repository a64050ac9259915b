package dev.fumble.core.internal.observe;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Decides which screens are the same, and learns as a campaign goes on.
 *
 * <p>A screen's <em>shape</em> is its activity, its layer and the set of its kinds of widget, so a list counts the same
 * with one row or fifty. Its identity adds the few texts that name it: the title of a dialog, the items of a popup,
 * buttons without ids. When taps on the rows of a list have led to different shapes, that list is a menu, and its rows
 * name the screen too.
 */
public final class ScreenIdentity {
    /** Past this many namings of one shape the texts are content after all, and further ones fall together. */
    private static final int MOST_VARIANTS = 24;

    /** One activity can show a whole tree of menus, each at several scroll positions. */
    private static final int MOST_MENU_VARIANTS = 256;

    /** Shorter typed texts would also match the app's own labels. */
    private static final int SHORTEST_CONTENT = 4;

    /** Every label is compared with each of these, so their number is bounded. */
    private static final int MOST_TYPED_TEXTS = 128;

    /**
     * Widgets that come and go on their own make shapes without end, and all that is kept for each screen would grow
     * with them. Past this many screens, the further ones of an activity fall together.
     */
    private static final int MOST_SCREENS = 100_000;

    /** Most labels of a new screen have been on another. */
    private static final int MOST_REMEMBERED_LABELS = 10_000;

    private static final int LONGEST_REMEMBERED_LABEL = 200;

    private static final int ID_DIGITS = 12;

    /** The usual odd multiplier of Fibonacci hashing. */
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private final Map<String, Shape> shapes = new HashMap<>();
    private final Set<String> typed = new LinkedHashSet<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<Screen, Known> known = new WeakHashMap<>();
    private int screens;

    // A screen is asked for three times in a row: after an event, for its identity, and before the next event.
    private @Nullable Screen lastScreen;
    private @Nullable Known lastKnown;

    /** What has been worked out for a screen, and what its identity depended on beside the screen. */
    private static final class Known {
        final Shape shape;
        String id = "";
        boolean asMenu;
        int typedCount;

        Known(Shape shape) {
            this.shape = shape;
        }
    }

    private static final class Shape {
        final String id;
        final Map<String, String> variants = new HashMap<>();

        @Nullable
        Shape firstRowOutcome;

        boolean menu;

        Shape(String id) {
            this.id = id;
        }
    }

    public String identify(Screen screen) {
        Known seen = knownOf(screen);
        if (seen.id.isEmpty() || seen.asMenu != seen.shape.menu || seen.typedCount != typed.size()) {
            seen.id = variantOf(screen, seen.shape);
            seen.asMenu = seen.shape.menu;
            seen.typedCount = typed.size();
        }
        return seen.id;
    }

    private String variantOf(Screen screen, Shape shape) {
        String naming = namingOf(screen, shape.menu || screen.layer() == Screen.Layer.POPUP);
        boolean full =
                screens >= MOST_SCREENS || shape.variants.size() >= (shape.menu ? MOST_MENU_VARIANTS : MOST_VARIANTS);
        return shape.variants.computeIfAbsent(full && !shape.variants.containsKey(naming) ? "" : naming, key -> {
            screens++;
            return shape.id + "-" + shape.variants.size();
        });
    }

    /** Takes note of events and where they led. Call it before identifying the screen after them. */
    public void learn(@Nullable Screen before, List<Event> events, @Nullable Screen after) {
        for (Event event : events) {
            String text = event.kind().equals("type")
                    ? event.arguments().getOrDefault("value", "").strip()
                    : "";
            if (text.length() >= SHORTEST_CONTENT && typed.size() < MOST_TYPED_TEXTS && typed.add(text)) {
                names.clear();
            }
        }
        if (before == null || after == null || events.size() != 1) {
            return;
        }
        Shape shape = knownOf(before).shape;
        Shape outcome = knownOf(after).shape;
        if (shape.menu || outcome.equals(shape.firstRowOutcome) || !tapsRow(events.get(0), before)) {
            return;
        }
        if (shape.firstRowOutcome == null) {
            shape.firstRowOutcome = outcome;
        } else {
            shape.menu = true;
        }
    }

    /** The part of a screen's identity that it shares with the others of its shape. */
    public static String shapeOf(String screenId) {
        return screenId.substring(0, Math.min(screenId.length(), ID_DIGITS));
    }

    public int screenCount() {
        return screens;
    }

    public int shapeCount() {
        return shapes.size();
    }

    private Known knownOf(Screen screen) {
        Known seen = screen.equals(lastScreen) ? lastKnown : known.get(screen);
        if (seen == null) {
            seen = new Known(shapeOf(screen));
            known.put(screen, seen);
        }
        lastScreen = screen;
        lastKnown = seen;
        return seen;
    }

    private Shape shapeOf(Screen screen) {
        String id = layoutOf(screen);
        if (screens >= MOST_SCREENS && !shapes.containsKey(id)) {
            id = Texts.hash(screen.activity() + " " + screen.layer(), ID_DIGITS);
        }
        return shapes.computeIfAbsent(id, Shape::new);
    }

    private static String layoutOf(Screen screen) {
        long[] kinds = new long[screen.widgets().size()];
        int count = 0;
        for (Widget widget : screen.widgets()) {
            if (!widget.is(Trait.COVERED) && (!widget.id().isEmpty() || isControl(widget))) {
                boolean emptyList = widget.is(Trait.LIST) && widget.children().isEmpty();
                kinds[count++] = mix(
                        mix(emptyList ? 1 : 0, widget.type().hashCode()),
                        widget.id().hashCode());
            }
        }
        Arrays.sort(kinds, 0, count);
        long layout = mix(screen.activity().hashCode(), screen.layer().name().hashCode());
        for (int i = 0; i < count; i++) {
            layout = i > 0 && kinds[i] == kinds[i - 1] ? layout : mix(layout, kinds[i]);
        }
        return HexFormat.of().toHexDigits(layout, ID_DIGITS);
    }

    /** A digest would cost more than all else that is done with a screen, and no identity is stored. */
    private static long mix(long hash, long part) {
        long product = (Long.rotateLeft(hash, Integer.SIZE) ^ part) * GOLDEN_RATIO;
        return (product ^ (product >>> Integer.SIZE)) * GOLDEN_RATIO + 1;
    }

    private static boolean isControl(Widget widget) {
        return widget.is(Trait.CLICKABLE) || widget.is(Trait.EDITABLE) || widget.is(Trait.LIST);
    }

    private String namingOf(Screen screen, boolean withRows) {
        SortedSet<String> texts = new TreeSet<>();
        if (screen.layer() == Screen.Layer.DIALOG || screen.layer() == Screen.Layer.FOREIGN) {
            texts.add(name(screen.root()));
        }
        collectNames(screen.root(), withRows, texts);
        return String.join("\n", texts);
    }

    private void collectNames(Widget widget, boolean withRows, Set<String> into) {
        if (widget.is(Trait.LIST)) {
            if (withRows) {
                widget.children().forEach(row -> into.add(name(row)));
            }
            return;
        }
        boolean button = widget.is(Trait.CLICKABLE) && !widget.is(Trait.EDITABLE) && !widget.is(Trait.CHECKABLE);
        if (button && widget.id().isEmpty() && !widget.is(Trait.COVERED)) {
            into.add(name(widget) + (widget.is(Trait.SELECTED) ? "*" : ""));
        }
        for (Widget child : widget.children()) {
            collectNames(child, withRows, into);
        }
    }

    /** A label without what users and clocks put into it. */
    private String name(Widget widget) {
        String label = widget.label();
        if (label.length() > LONGEST_REMEMBERED_LABEL) {
            return withoutContent(label);
        }
        if (names.size() >= MOST_REMEMBERED_LABELS) {
            names.clear();
        }
        return names.computeIfAbsent(label, this::withoutContent);
    }

    private String withoutContent(String label) {
        for (String text : typed) {
            if (label.contains(text)) {
                return "";
            }
        }
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < label.length(); i = label.offsetByCodePoints(i, 1)) {
            if (Character.isLetter(label.codePointAt(i))) {
                letters.appendCodePoint(label.codePointAt(i));
            }
        }
        return letters.toString();
    }

    private static boolean tapsRow(Event event, Screen screen) {
        List<Widget> lists = event.kind().equals("tap") ? screen.widgetsWith(Trait.LIST) : List.of();
        Selector target = lists.isEmpty() ? null : event.target().orElse(null);
        Widget tapped = target == null ? null : target.find(screen).orElse(null);
        for (int i = 0; tapped != null && i < lists.size(); i++) {
            if (holds(lists.get(i), tapped)) {
                return true;
            }
        }
        return false;
    }

    private static boolean holds(Widget parent, Widget wanted) {
        List<Widget> children = parent.children();
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).equals(wanted) || holds(children.get(i), wanted)) {
                return true;
            }
        }
        return false;
    }
}
