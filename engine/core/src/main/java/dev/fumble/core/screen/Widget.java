package dev.fumble.core.screen;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** One visible node of a screen. Text that a widget does not have is empty, never null. */
public final class Widget {
    /** What a widget can do, and what state it is in. New traits will come. */
    public enum Trait {
        /** Reacts to a tap: it has a listener, or is a row of a list that has one. */
        CLICKABLE,
        LONG_CLICKABLE,
        EDITABLE,
        /** Reacts to where it is touched: a slider, a custom view, or a view with a touch listener. */
        TOUCHABLE,
        SCROLLS_UP,
        SCROLLS_DOWN,
        SCROLLS_LEFT,
        SCROLLS_RIGHT,
        CHECKABLE,
        CHECKED,
        SELECTED,
        FOCUSED,
        PASSWORD,
        /** Its children are rows made from data. */
        LIST,
        DISABLED,
        /** Something else would get a touch that was aimed at it. */
        COVERED
    }

    private static final Trait[] TRAITS = Trait.values();

    private final String type;
    private final String id;
    private final String text;
    private final String hint;
    private final String description;
    private final int inputType;
    private final Bounds bounds;

    /** A bit for each. They are asked of every widget many times an event, and a set would be one more object to fetch. */
    private final int traits;

    private final WidgetList children;
    private final String label;

    /** The number of widgets in its tree, itself among them. */
    private final int treeSize;

    private Widget(Builder builder) {
        type = builder.type;
        id = builder.id;
        text = builder.text;
        hint = builder.hint;
        description = builder.description;
        inputType = builder.inputType;
        bounds = builder.bounds;
        traits = builder.traits;
        children = builder.childCount == 0 ? WidgetList.EMPTY : new WidgetList(builder.children, builder.childCount);
        String own = is(Trait.EDITABLE) ? hint : text;
        String first = own.isBlank() ? description : own;
        int size = 1;
        for (int i = 0; i < builder.childCount; i++) {
            Widget child = builder.children[i];
            first = first.isBlank() ? child.label : first;
            size += child.treeSize;
        }
        label = first;
        treeSize = size;
    }

    public static Builder builder(String type) {
        return new Builder(type);
    }

    /** The class that accessibility services are told, such as {@code android.widget.Button}. */
    public String type() {
        return type;
    }

    /** The name of the resource id without its package, or the test tag. */
    public String id() {
        return id;
    }

    public String text() {
        return text;
    }

    public String hint() {
        return hint;
    }

    public String description() {
        return description;
    }

    /** The bits of Android's {@code InputType}, or 0. */
    public int inputType() {
        return inputType;
    }

    /** The part that is visible. */
    public Bounds bounds() {
        return bounds;
    }

    public Set<Trait> traits() {
        Set<Trait> all = EnumSet.noneOf(Trait.class);
        for (int rest = traits; rest != 0; rest &= rest - 1) {
            all.add(TRAITS[Integer.numberOfTrailingZeros(rest)]);
        }
        return Collections.unmodifiableSet(all);
    }

    public boolean is(Trait trait) {
        return (traits & bitOf(trait)) != 0;
    }

    @SuppressWarnings("EnumOrdinal")
    private static int bitOf(Trait trait) {
        return 1 << trait.ordinal();
    }

    public List<Widget> children() {
        return children;
    }

    /** Itself and all that it holds, each before its children. */
    WidgetList tree() {
        Widget[] all = new Widget[treeSize];
        copyTree(all, 0);
        return new WidgetList(all, treeSize);
    }

    private void copyTree(Widget[] into, int start) {
        into[start] = this;
        int next = start + 1;
        for (int i = 0; i < children.size(); i++) {
            Widget child = children.get(i);
            child.copyTree(into, next);
            next += child.treeSize;
        }
    }

    /** What a user would call it: its text or description, or else the first that a widget inside it has. */
    public String label() {
        return label;
    }

    @Override
    public String toString() {
        return "%s[id=%s, text=%s, description=%s, %s]".formatted(type, id, text, description, traits());
    }

    /** Collects the properties of a widget. */
    public static final class Builder {
        private static final Bounds NOWHERE = new Bounds(0, 0, 0, 0);
        private static final Widget[] NO_CHILDREN = {};
        private static final int USUAL_CHILDREN = 4;

        private final String type;

        /** Widgets that were built share it, so what it holds is never overwritten. */
        private Widget[] children = NO_CHILDREN;

        private int childCount;
        private String id = "";
        private String text = "";
        private String hint = "";
        private String description = "";
        private int inputType;
        private int traits;
        private Bounds bounds = NOWHERE;

        private Builder(String type) {
            this.type = type;
        }

        public Builder id(String value) {
            id = value;
            return this;
        }

        public Builder text(String value) {
            text = value;
            return this;
        }

        public Builder hint(String value) {
            hint = value;
            return this;
        }

        public Builder description(String value) {
            description = value;
            return this;
        }

        public Builder inputType(int value) {
            inputType = value;
            return this;
        }

        public Builder bounds(Bounds value) {
            bounds = value;
            return this;
        }

        public Builder trait(Trait trait, boolean present) {
            if (present) {
                traits |= bitOf(trait);
            }
            return this;
        }

        public Builder child(Widget child) {
            if (childCount == children.length) {
                children = Arrays.copyOf(children, Math.max(USUAL_CHILDREN, 2 * childCount));
            }
            children[childCount++] = Objects.requireNonNull(child);
            return this;
        }

        public Widget build() {
            return new Widget(this);
        }
    }
}
