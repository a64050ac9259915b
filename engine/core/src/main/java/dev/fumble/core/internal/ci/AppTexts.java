package dev.fumble.core.internal.ci;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** An app's string resources: each name with its texts in every language. */
public record AppTexts(Map<String, Set<String>> byName) {
    List<String> namesOf(String text) {
        return byName.entrySet().stream()
                .filter(entry -> entry.getValue().contains(text))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    boolean says(String name, String text) {
        return byName.getOrDefault(name, Set.of()).contains(text);
    }
}
