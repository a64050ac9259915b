package dev.fumble.oracles.internal.compare;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.trace.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Names widgets and places, so that they are known again on another screen and in another campaign. */
final class Names {
    /** Times of day and ages, which change with no help from the app. */
    private static final Pattern TIME = Pattern.compile(
            "(?i)\\d+[:.]\\d\\d[:.]\\d+|\\d+:\\d\\d|\\d+\\s*(ms|s|secs?|seconds?|m|mins?|minutes?)\\b|(just )?now\\b|moments? ago");

    private static final Pattern NUMBERED = Pattern.compile(".*\\d");

    /** Shorter typed texts would also match the app's own words. */
    static final int SHORTEST_CONTENT = 4;

    private static final int LONGEST_QUOTE = 40;

    private Names() {}

    /** The chosen widgets by name, each before its children. Those in a list are named by their row too. */
    static Map<String, Widget> of(Screen screen, boolean withRows, Predicate<Widget> chosen) {
        Map<String, Widget> named = new LinkedHashMap<>();
        collect(screen.root(), null, withRows, chosen, named);
        return named;
    }

    private static void collect(
            Widget widget, @Nullable Widget row, boolean withRows, Predicate<Widget> chosen, Map<String, Widget> into) {
        if (chosen.test(widget)) {
            String name = row == null ? name(widget) : name(widget) + " in the row " + quote(row.label());
            String free = name;
            for (int twin = 2; into.containsKey(free); twin++) {
                free = name + " #" + twin;
            }
            into.put(free, widget);
        }
        if (withRows || !widget.is(Trait.LIST)) {
            for (Widget child : widget.children()) {
                collect(child, widget.is(Trait.LIST) ? child : row, withRows, chosen, into);
            }
        }
    }

    private static String name(Widget widget) {
        if (!widget.id().isEmpty()) {
            return widget.id();
        }
        boolean showsContent = widget.is(Trait.LIST) || widget.type().endsWith("Spinner");
        return showsContent || widget.label().isBlank() ? simple(widget.type()) : quote(widget.label());
    }

    /** A name without its row, because one bug shows in every row. */
    static String withoutRow(String name) {
        return StringUtils.substringBefore(name, " in the row ");
    }

    /** The activity, and the dialog if one is open. */
    static String place(Step step) {
        Screen screen = History.screen(step);
        return screen.activity() + (screen.layer() == Layer.DIALOG ? " dialog " + dialog(step) : "");
    }

    /** A dialog's title without the items that it may name, and its buttons. */
    static String dialog(Step step) {
        Screen screen = History.screen(step);
        List<String> content = new ArrayList<>(History.typed(step));
        History.viewsOf(screen.activity(), step)
                .limit(1)
                .forEach(view -> view.widgets().stream()
                        .filter(widget -> widget.is(Trait.LIST))
                        .forEach(list -> list.children().forEach(row -> content.add(row.label()))));
        String title = screen.root().label();
        for (String text : content) {
            title = text.length() < SHORTEST_CONTENT ? title : title.replace(text, "");
        }
        title = withoutWordsOf(numberedOpener(step), title);
        Stream<String> buttons = of(screen, false, widget -> widget.type().endsWith(".Button")).values().stream()
                .map(Widget::label);
        return Stream.concat(Stream.of(title), buttons)
                .map(Names::letters)
                .map(text -> StringUtils.left(text, LONGEST_QUOTE))
                .collect(Collectors.joining("/"));
    }

    /** The label of what opened the dialog, if that is one of a numbered set of buttons, which are items too. */
    private static String numberedOpener(Step step) {
        return History.back(step)
                .takeWhile(one -> History.screen(one).layer() == Layer.DIALOG)
                .reduce((later, earlier) -> earlier)
                .flatMap(History::touched)
                .filter(widget -> NUMBERED.matcher(widget.id()).matches())
                .map(Widget::label)
                .orElse("");
    }

    private static String withoutWordsOf(String label, String title) {
        List<String> words =
                Stream.of(StringUtils.split(label)).map(Names::letters).toList();
        String rest = Stream.of(StringUtils.split(title))
                .filter(word -> !words.contains(letters(word)))
                .collect(Collectors.joining(" "));
        return rest.isEmpty() ? title : rest;
    }

    /** What each row of a list says. */
    static List<String> rows(Widget list) {
        List<String> rows = new ArrayList<>();
        for (Widget row : list.children()) {
            StringJoiner texts = new StringJoiner(" ");
            collectTexts(row, texts);
            if (texts.length() > 0) {
                rows.add(texts.toString().replace('\n', ' '));
            }
        }
        return rows;
    }

    private static void collectTexts(Widget widget, StringJoiner into) {
        if (!widget.text().isBlank()) {
            into.add(timeless(widget.text()));
        }
        for (Widget child : widget.children()) {
            collectTexts(child, into);
        }
    }

    static boolean scrolls(Widget widget) {
        return Stream.of(Trait.SCROLLS_UP, Trait.SCROLLS_DOWN, Trait.SCROLLS_LEFT, Trait.SCROLLS_RIGHT)
                .anyMatch(widget::is);
    }

    static String timeless(String text) {
        return mayTellTime(text) ? TIME.matcher(text).replaceAll("…") : text;
    }

    /** Much quicker than the pattern, which needs a digit, "now" or "ago". */
    private static boolean mayTellTime(String text) {
        char last = ' ';
        for (int i = 0; i < text.length(); i++) {
            char next = Character.toLowerCase(text.charAt(i));
            if ((next >= '0' && next <= '9') || (last == 'o' && next == 'w') || (last == 'g' && next == 'o')) {
                return true;
            }
            last = next;
        }
        return false;
    }

    static String letters(String text) {
        StringBuilder letters = new StringBuilder();
        text.codePoints().filter(Character::isLetter).forEach(letters::appendCodePoint);
        return letters.toString();
    }

    static String quote(@Nullable String text) {
        return '"'
                + StringUtils.abbreviate(
                        StringUtils.normalizeSpace(Objects.requireNonNullElse(text, "")), LONGEST_QUOTE)
                + '"';
    }

    static String simple(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }
}
