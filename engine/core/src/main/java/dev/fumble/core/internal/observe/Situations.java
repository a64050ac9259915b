package dev.fumble.core.internal.observe;

import dev.fumble.core.event.Event;
import dev.fumble.core.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The items of the metrics that see what code coverage cannot: where the app was, and what happened in which order. */
public final class Situations {
    private static final Set<String> ORDINARY =
            Set.of("tap", "longPress", "submit", "scroll", "key", "back", "menu", "wait", "waitFor");

    private Situations() {}

    /** A screen in another language or size is no other screen. */
    public static List<String> screen(Step step) {
        return step.screen().isPresent() && step.changedSettings().isEmpty() ? List.of(step.screenId()) : List.of();
    }

    /** Each callback together with the one before it, which may belong to the step before. */
    public static List<String> callbackPairs(Step step) {
        if (step.observation().callbacks().isEmpty()) {
            return List.of();
        }
        List<String> earlier =
                step.previous().map(before -> before.observation().callbacks()).orElse(List.of());
        String last = earlier.isEmpty() ? "" : earlier.get(earlier.size() - 1);
        List<String> pairs = new ArrayList<>();
        for (String callback : step.observation().callbacks()) {
            pairs.add(last + " > " + callback);
            last = callback;
        }
        return pairs;
    }

    /** Which disturbance a screen had, or which class of text a field. Screens inside a replayed prefix are not known. */
    public static List<String> disturbances(Step step) {
        Step before = step.previous().orElse(null);
        boolean ordinary = step.events().size() == 1
                && ORDINARY.contains(step.events().get(0).kind());
        if (before == null
                || ordinary
                || Batches.of(step.events()).size() != 1
                || !before.changedSettings().isEmpty()) {
            return List.of();
        }
        StringBuilder item = new StringBuilder(ScreenIdentity.shapeOf(before.screenId()));
        for (Event event : step.events()) {
            item.append(' ').append(name(event));
        }
        return List.of(item.toString());
    }

    private static String name(Event event) {
        Map<String, String> arguments = event.arguments();
        return switch (event.kind()) {
            case "type" ->
                "type "
                        + event.target()
                                .map(field -> field.id() + field.index())
                                .orElse("") + " " + TextClass.of(arguments.getOrDefault("value", ""));
            case "setting", "revoke", "broadcast", "swipe", "pinch" -> event.kind() + arguments.values();
            default -> event.kind();
        };
    }
}
