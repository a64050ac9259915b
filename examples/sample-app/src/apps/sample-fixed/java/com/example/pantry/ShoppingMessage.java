package com.example.pantry;

import android.text.TextUtils;
import java.util.List;

/** The shopping list as one line of text. */
final class ShoppingMessage {
    private ShoppingMessage() {}

    static String of(List<String> entries) {
        return TextUtils.join(", ", entries);
    }
}
