package dev.fumble.core.internal.avoid;

import dev.fumble.core.InputException;
import dev.fumble.core.device.Device;
import dev.fumble.core.screen.Widget;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that the user has ruled out. Each is tried as an id, a text, a description and an activity. */
public final class Avoided {
    /** A name that no label would be: an id with an underscore, or a class. */
    private static final Pattern CODE_NAME = Pattern.compile("[\\w.$*]*(_|\\.\\w|Activity)[\\w.$*]*");

    private static final Pattern CLASS_NAME = Pattern.compile("[\\w.$*]*(\\.\\w|Activity)[\\w.$*]*");

    private final List<Pattern> names;
    private final boolean mayHoldWidgets;
    private final boolean mayHoldLabels;

    /** @throws InputException if a name is blank, as when its variable was not set */
    public Avoided(List<String> names) {
        this.names = names.stream().map(Avoided::pattern).toList();
        mayHoldWidgets = !names.stream().allMatch(CLASS_NAME.asMatchPredicate());
        mayHoldLabels = !names.stream().allMatch(CODE_NAME.asMatchPredicate());
    }

    /** Case is ignored, because a theme can put a label in capitals. */
    private static Pattern pattern(String name) {
        if (name.isBlank()) {
            throw new InputException("A name to avoid is empty. Give an id, a text, a description or an activity.");
        }
        String regex =
                Stream.of(plain(name).split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    /** Line breaks and fixed spaces in a label look like spaces to the user. */
    private static String plain(String text) {
        return text.replaceAll("[\\h\\v]+", " ").strip();
    }

    public Device on(Device device, String packageName) {
        return names.isEmpty() ? device : new AvoidingDevice(device, this, packageName);
    }

    boolean mayHoldWidgets() {
        return mayHoldWidgets;
    }

    /** In another language, a label would no longer be recognised. */
    boolean mayHoldLabels() {
        return mayHoldLabels;
    }

    boolean includes(String text) {
        if (text.isEmpty()) {
            return false;
        }
        String plain = plain(text);
        return names.stream().anyMatch(name -> name.matcher(plain).matches());
    }

    boolean includes(Widget widget) {
        // What a field holds is the search's doing. Its name is its hint.
        String text = widget.is(Widget.Trait.EDITABLE) ? widget.hint() : widget.text();
        return includes(widget.id()) || includes(text) || includes(widget.description());
    }

    /** A class may be named in full, or from any dot on, with or without that dot. */
    boolean includesActivity(String className) {
        for (int dot = className.indexOf('.'); dot >= 0; dot = className.indexOf('.', dot + 1)) {
            if (includes(className.substring(dot)) || includes(className.substring(dot + 1))) {
                return true;
            }
        }
        return includes(className);
    }
}
