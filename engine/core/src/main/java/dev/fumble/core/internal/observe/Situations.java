package dev.fumble.core.internal.observe;

import dev.fumble.core.event.Event;
import dev.fumble.core.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The items of the metrics that see what code coverage cannot: where the app was, and what happened in which order. */
public final class Situations {
    private static final Set<String> ORDINARY =
            Set.of("tap", "longPress", "submit", "scroll", "key", "back", "menu", "wait", "waitFor");

    private Situations() {}

    /** A screen in another language or size is no other screen. */
    public static Stream<String> screen(Step step) {
        return step.screen().isPresent() && step.changedSettings().isEmpty()
                ? Stream.of(step.screenId())
                : Stream.empty();
    }

    /** Each callback together with the one before it, which may belong to the step before. */
    public static Stream<String> callbackPairs(Step step) {
        List<String> earlier =
                step.previous().map(before -> before.observation().callbacks()).orElse(List.of());
        String last = earlier.isEmpty() ? "" : earlier.get(earlier.size() - 1);
        List<String> pairs = new ArrayList<>();
        for (String callback : step.observation().callbacks()) {
            pairs.add(last + " > " + callback);
            last = callback;
        }
        return pairs.stream();
    }

    /** Which disturbance a screen had, or which class of text a field. Screens inside a replayed prefix are not known. */
    public static Stream<String> disturbances(Step step) {
        Step before = step.previous().orElse(null);
        if (before == null
                || Batches.of(step.events()).size() != 1
                || !before.changedSettings().isEmpty()) {
            return Stream.empty();
        }
        String what = step.events().stream().map(Situations::name).collect(Collectors.joining(" "));
        boolean ordinary = step.events().size() == 1 && ORDINARY.contains(what);
        return ordinary ? Stream.empty() : Stream.of(ScreenIdentity.shapeOf(before.screenId()) + " " + what);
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
