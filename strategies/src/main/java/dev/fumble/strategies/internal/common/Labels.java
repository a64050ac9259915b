package dev.fumble.strategies.internal.common;

import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.util.Locale;

/** What the words on a widget say about it. */
public final class Labels {
    private static final Phrases CONFIRMING =
            Phrases.anywhere("button1|ok|save|add|done|create|submit|send|log ?in|sign ?(in|up)|register|next|continue"
                    + "|apply|search|go|confirm|connect|set|update|yes");
    private static final Phrases DISMISSING = Phrases.anywhere("cancel|close|back|discard|navigate up|more options");
    private static final Phrases CANCELLING = Phrases.atTheEnd("cancel|close|no");

    private Labels() {}

    public static boolean confirms(Widget button) {
        return CONFIRMING.areOn(button);
    }

    public static boolean dismisses(Widget button) {
        return DISMISSING.areOn(button);
    }

    public static boolean cancels(Widget button) {
        return CANCELLING.areOn(button);
    }

    /** The id and label of a widget as lower-case words. */
    public static String words(Widget widget) {
        String name = widget.id() + " " + widget.label();
        StringBuilder words = new StringBuilder();
        char last = ' ';
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            boolean hump = last >= 'a' && last <= 'z' && next >= 'A' && next <= 'Z';
            words.append(hump ? " " : "").append(next);
            last = next;
        }
        return words.toString().toLowerCase(Locale.ROOT);
    }

    /** Without digits, so that a count or a time does not make a widget new. */
    public static String letters(String label) {
        StringBuilder letters = new StringBuilder(label.length());
        for (int i = 0; i < label.length(); ) {
            int point = label.codePointAt(i);
            if (Character.isLetter(point)) {
                letters.appendCodePoint(point);
            }
            i += Character.charCount(point);
        }
        return letters.toString();
    }

    public static boolean hasLetter(String label) {
        for (int i = 0; i < label.length(); i++) {
            if (Character.isLetter(label.codePointAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Tells a widget from the others of its screen, whatever it shows at the moment. */
    public static String name(Widget widget) {
        if (!widget.id().isEmpty()) {
            return widget.id();
        }
        return widget.is(Trait.LIST) ? widget.type() : widget.type() + " " + letters(widget.label());
    }
}
