package com.example.pantry;

import java.util.List;

/** The shopping list as one line of text. */
final class ShoppingMessage {
    private ShoppingMessage() {}

    static String of(List<String> entries) {
        StringBuilder message = new StringBuilder();
        for (String entry : entries) {
            message.append(entry).append(", ");
        }
        // Planted bug: an empty list has no last comma to drop.
        return message.substring(0, message.length() - 2);
    }
}
