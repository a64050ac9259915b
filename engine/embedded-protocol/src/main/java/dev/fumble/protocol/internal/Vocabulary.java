package dev.fumble.protocol.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the texts that one end of a channel sends, since class names, ids and labels come in message after message. The
 * other end keeps them in a {@link Glossary}. A text has its number from its first use or never, so equal screens have
 * equal bytes.
 */
final class Vocabulary {
    /** For a text that is spelled where it stands. */
    static final int NONE = 0;

    /** Most texts of a widget are empty, so that one has a number from the start. */
    static final int EMPTY = 1;

    static final int MOST_TEXTS = 30_000;

    /** Longer than the names of classes and callbacks. Longer texts are content, which seldom comes again. */
    static final int LONGEST_TEXT = 160;

    /** The texts of a crowded screen. */
    private static final int PLACES_REMEMBERED = 2000;

    private static final byte[] NO_NEWS = {0};

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> news = new ArrayList<>();

    // A screen mostly has the texts of the one before, in the same places.
    private final @Nullable String[] lastTexts = new String[PLACES_REMEMBERED];
    private final int[] lastNumbers = new int[PLACES_REMEMBERED];

    /** For the text that comes at this place in a screen. */
    int numberOf(String text, int place) {
        if (place >= PLACES_REMEMBERED) {
            return numberOf(text);
        }
        if (!text.equals(lastTexts[place])) {
            lastNumbers[place] = numberOf(text);
            lastTexts[place] = text.length() > LONGEST_TEXT ? null : text;
        }
        return lastNumbers[place];
    }

    int numberOf(String text) {
        if (text.isEmpty()) {
            return EMPTY;
        }
        if (text.length() > LONGEST_TEXT) {
            return NONE;
        }
        Integer known = numbers.get(text);
        if (known != null) {
            return known;
        }
        if (numbers.size() == MOST_TEXTS) {
            return NONE;
        }
        int number = EMPTY + 1 + numbers.size();
        numbers.put(text, number);
        news.add(text);
        return number;
    }

    /** The texts that have got a number since the last call, for {@link Glossary#learnNews}. */
    byte[] takeNews() {
        if (news.isEmpty()) {
            return NO_NEWS;
        }
        byte[] spelled =
                new MessageWriter(this).list(news, MessageWriter::spelling).toBytes();
        news.clear();
        return spelled;
    }
}
