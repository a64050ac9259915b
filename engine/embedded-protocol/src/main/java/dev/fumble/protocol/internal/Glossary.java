package dev.fumble.protocol.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The texts that the other end's {@link Vocabulary} has numbered. Each is one object, which is quick to hash and compare. */
final class Glossary {
    private final List<String> texts = new ArrayList<>(List.of(""));

    void learnNews(MessageReader in) throws IOException {
        for (int left = in.count(); left > 0; left--) {
            String text = in.spelling();
            if (texts.size() > Vocabulary.MOST_TEXTS || text.length() > Vocabulary.LONGEST_TEXT) {
                throw MessageReader.damaged("it brings too much to remember");
            }
            texts.add(text);
        }
    }

    String textOf(int number) throws IOException {
        if (number < Vocabulary.EMPTY || number - Vocabulary.EMPTY >= texts.size()) {
            throw MessageReader.damaged("no text has the number " + number);
        }
        return texts.get(number - Vocabulary.EMPTY);
    }
}
