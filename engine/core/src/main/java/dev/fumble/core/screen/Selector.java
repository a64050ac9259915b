package dev.fumble.core.screen;

import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Names a widget by what it is, never by pixels. Every part that is not empty must match. */
public final class Selector {
    private static final Selector ANY = new Selector("", "", "", "", 0);

    private final String id;
    private final String text;
    private final String description;
    private final String type;
    private final int index;

    private Selector(String id, String text, String description, String type, int index) {
        this.id = id;
        this.text = text;
        this.description = description;
        this.type = type;
        this.index = index;
    }

    public static Selector id(String id) {
        return ANY.withId(id);
    }

    /** Matches a widget's text, or the hint of a field. */
    public static Selector text(String text) {
        return ANY.withText(text);
    }

    public static Selector description(String description) {
        return ANY.withDescription(description);
    }

    /** Matches a widget's class, with or without its package. */
    public static Selector type(String type) {
        return ANY.withType(type);
    }

    public Selector withId(String value) {
        return new Selector(value, text, description, type, index);
    }

    public Selector withText(String value) {
        return new Selector(id, value, description, type, index);
    }

    public Selector withDescription(String value) {
        return new Selector(id, text, value, type, index);
    }

    public Selector withType(String value) {
        return new Selector(id, text, description, value, index);
    }

    /** Picks among several matches, counting from 0 in the order of {@link Screen#widgets()}. */
    public Selector withIndex(int value) {
        return new Selector(id, text, description, type, value);
    }

    public String id() {
        return id;
    }

    public String text() {
        return text;
    }

    public String description() {
        return description;
    }

    public String type() {
        return type;
    }

    public int index() {
        return index;
    }

    public Optional<Widget> find(Screen screen) {
        return Optional.ofNullable(screen.names().match(this, index));
    }

    boolean matches(Widget widget) {
        return (id.isEmpty() || id.equals(widget.id()))
                && (text.isEmpty() || text.equals(widget.text()) || text.equals(widget.hint()))
                && (description.isEmpty() || description.equals(widget.description()))
                && (type.isEmpty() || matchesType(widget.type()));
    }

    private boolean matchesType(String name) {
        int packageLength = name.length() - type.length();
        return name.endsWith(type) && (packageLength == 0 || name.charAt(packageLength - 1) == '.');
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Selector that
                && id.equals(that.id)
                && text.equals(that.text)
                && description.equals(that.description)
                && type.equals(that.type)
                && index == that.index;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * (31 * (31 * id.hashCode() + text.hashCode()) + description.hashCode()) + type.hashCode())
                + index;
    }

    @Override
    public String toString() {
        StringJoiner parts = new StringJoiner(", ", "{", "}");
        addPart(parts, "id", id);
        addPart(parts, "text", text);
        addPart(parts, "description", description);
        addPart(parts, "type", type);
        addPart(parts, "index", index == 0 ? "" : Integer.toString(index));
        return parts.toString();
    }

    private static void addPart(StringJoiner parts, String name, String value) {
        if (!value.isEmpty()) {
            parts.add(name + ": " + value);
        }
    }
}
