package dev.fumble.core.internal.ci;

import dev.fumble.core.internal.device.Seat;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What is known of the widget that a step used, beyond its selector, so that another build's can be recognised.
 *
 * @param strings the names of the string resources that gave its label
 * @param context for a widget that id and label do not single out, the label of the row or group that it is in
 * @param namesakes how many widgets had its type and label
 * @param peers how many had its type and id, and {@code position} is its place among them
 */
record Landmark(
        String activity,
        String type,
        String id,
        String label,
        List<String> strings,
        String context,
        int namesakes,
        int peers,
        int position) {
    /** A widget, and whether it is surely the one that the step meant. */
    record Match(Widget widget, boolean sure) {}

    static Landmark of(Widget widget, Screen screen, AppTexts texts) {
        List<Widget> peers = Seat.peers(widget.type(), widget.id(), screen);
        List<Widget> namesakes =
                only(kin(screen, widget.type()), other -> other.label().equals(widget.label()));
        boolean distinct = only(peers, namesakes::contains).size() == 1;
        return new Landmark(
                screen.activity(),
                widget.type(),
                widget.id(),
                widget.label(),
                texts.namesOf(widget.label()),
                distinct ? "" : contextOf(widget, screen),
                namesakes.size(),
                peers.size(),
                peers.indexOf(widget));
    }

    /** For a step that has no widget, of which only the activity is known. */
    static Landmark of(Screen screen) {
        return new Landmark(screen.activity(), "", "", "", List.of(), "", 0, 0, 0);
    }

    /** Names come before positions: a position is only ever a guess once the names around it have changed. */
    Optional<Match> find(Selector selector, Screen screen, AppTexts texts) {
        Optional<Widget> exact = selector.find(screen);
        Optional<Widget> inPlace = new Seat(type, id, position, peers).occupant(screen);
        Optional<Widget> named = exact.filter(widget -> namesIt(selector, widget, screen))
                .or(() -> byName(screen, Seat.peers(type, id, screen), texts))
                .or(() -> inPlace.filter(widget -> isUnchanged(widget, screen, texts)));
        return named.map(widget -> new Match(widget, screen.activity().equals(activity)))
                .or(() -> exact.or(() -> inPlace).map(widget -> new Match(widget, false)));
    }

    /** Whether the selector singles the widget out by a name, as it did in the first build. */
    private boolean namesIt(Selector selector, Widget widget, Screen screen) {
        boolean wasUnique = !selector.id().isEmpty() && peers == 1;
        boolean spoken = !selector.text().isEmpty() || !selector.description().isEmpty();
        return (wasUnique || (spoken && context.isEmpty() && widget.id().equals(id)))
                && selector.index() == 0
                && selector.withIndex(1).find(screen).isEmpty();
    }

    private Optional<Widget> byName(Screen screen, List<Widget> peers, AppTexts texts) {
        List<Widget> alike = only(peers, widget -> hasLabel(widget, texts));
        if (!context.isEmpty()) {
            return single(only(alike, widget -> contextOf(widget, screen).equals(context)));
        }
        if (!id.isEmpty() && this.peers == 1 && peers.size() == 1) {
            return single(peers);
        }
        if (label.isEmpty()) {
            return Optional.empty();
        }
        // Under a new id. A namesake that was there before would be another widget.
        boolean renamed = alike.isEmpty() && namesakes == 1;
        return single(renamed ? only(kin(screen, type), widget -> hasLabel(widget, texts)) : alike);
    }

    private boolean isUnchanged(Widget widget, Screen screen, AppTexts texts) {
        return hasLabel(widget, texts)
                && (context.isEmpty() || contextOf(widget, screen).equals(context));
    }

    /** Several strings with one text may have parted ways, and then it is not known which of them was this label. */
    private boolean hasLabel(Widget widget, AppTexts texts) {
        return widget.label().equals(label)
                || (!strings.isEmpty() && strings.stream().allMatch(name -> texts.says(name, widget.label())));
    }

    private static String contextOf(Widget widget, Screen screen) {
        Widget inner = widget;
        // Parents come before their children, so going backwards meets the nearest first.
        for (int i = screen.widgets().indexOf(widget) - 1; i >= 0; i--) {
            Widget outer = screen.widgets().get(i);
            if (outer.children().contains(inner)) {
                if (!outer.label().isBlank() && !outer.label().equals(widget.label())) {
                    return outer.label();
                }
                inner = outer;
            }
        }
        return "";
    }

    private static List<Widget> kin(Screen screen, String type) {
        return only(screen.widgets(), widget -> widget.type().equals(type));
    }

    private static List<Widget> only(List<Widget> widgets, Predicate<Widget> wanted) {
        return widgets.stream().filter(wanted).toList();
    }

    private static Optional<Widget> single(List<Widget> widgets) {
        return widgets.size() == 1 ? Optional.of(widgets.get(0)) : Optional.empty();
    }
}
