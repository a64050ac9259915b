package dev.fumble.core.internal.search;

import dev.fumble.core.device.Ending;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.trace.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Events that keep ending runs. They are mostly refused, so that one shallow bug cannot eat the campaign. */
final class Hazards {
    /** One crash may be chance, and the next run there may find a shorter way to it. */
    private static final int FAILURES_TO_AVOID = 2;

    /** Even a sure crash is let through now and then, because another state may get past it. */
    private static final double LEAST_CHANCE = 0.03;

    /** A hang or a lost device costs as much as hundreds of events, so one is enough, and retries are rarer. */
    private static final double LEAST_CHANCE_IF_COSTLY = 0.002;

    private static final double LEAST_CHANCE_ELSEWHERE = 0.15;

    /** Keys hold the app's texts, so their number needs a bound. What is forgotten is learned again in two runs. */
    private static final int MOST_HISTORIES = 100_000;

    private final Map<String, History> histories = new HashMap<>();

    /** Spares the many events that never failed the making of their keys. */
    private final Map<String, Set<Optional<Selector>>> failedTargetsByKind = new HashMap<>();

    private static final class History {
        int tries;
        int failures;
        boolean costly;
        String firstScreen = "";

        /** Whether it has failed on more than one screen. */
        boolean spread;

        double survival() {
            return 1 - (double) failures / tries;
        }
    }

    void learn(Step step) {
        Step before = step.previous().orElse(null);
        if (before == null || step.events().size() != 1) {
            return;
        }
        if (histories.size() > MOST_HISTORIES) {
            histories.clear();
            failedTargetsByKind.clear();
        }
        Event event = step.events().get(0);
        if (step.screen().isEmpty()) {
            failedTargetsByKind
                    .computeIfAbsent(event.kind(), unused -> new HashSet<>())
                    .add(event.target());
        } else if (!hasEverFailed(event)) {
            return;
        }
        String deed = deed(before, event);
        count(before.screenId().concat(deed), before, step);
        String widerKey = widerKey(before, event, deed);
        if (widerKey != null) {
            count(widerKey, before, step);
        }
    }

    private boolean hasEverFailed(Event event) {
        Set<Optional<Selector>> targets = failedTargetsByKind.get(event.kind());
        return targets != null && targets.contains(event.target());
    }

    private void count(String key, Step before, Step step) {
        boolean failed = step.screen().isEmpty();
        History history = failed ? histories.computeIfAbsent(key, unused -> new History()) : histories.get(key);
        if (history == null) {
            return;
        }
        history.tries++;
        if (failed) {
            Ending ending = step.observation().ending();
            history.firstScreen = history.failures++ == 0 ? before.screenId() : history.firstScreen;
            history.spread |= !history.firstScreen.equals(before.screenId());
            history.costly |= ending == Ending.APP_HUNG || ending == Ending.DEVICE_LOST;
        }
    }

    boolean allows(Step now, Event event, RandomGenerator random) {
        if (!hasEverFailed(event)) {
            return true;
        }
        String deed = deed(now, event);
        History here = histories.get(now.screenId().concat(deed));
        if (here != null && (here.failures >= FAILURES_TO_AVOID || here.costly)) {
            return random.nextDouble() < Math.max(here.survival(), here.costly ? LEAST_CHANCE_IF_COSTLY : LEAST_CHANCE);
        }
        // One id may serve many screens, as a Next button does, so elsewhere it keeps a fair chance to prove harmless.
        String widerKey = widerKey(now, event, deed);
        History elsewhere = widerKey == null ? null : histories.get(widerKey);
        return elsewhere == null
                || !elsewhere.spread
                || random.nextDouble() < Math.max(elsewhere.survival(), LEAST_CHANCE_ELSEWHERE);
    }

    /** An intent and the home screen are the same wherever they come, and a named widget is much the same all over its activity. */
    private static @Nullable String widerKey(Step before, Event event, String deed) {
        if (event.kind().equals("intent") || event.kind().equals("homeScreen")) {
            return event.toString();
        }
        boolean named = event.target().filter(target -> target.type().isEmpty()).isPresent();
        Screen screen = before.screen().orElse(null);
        return named && screen != null && screen.layer() != Screen.Layer.DIALOG
                ? screen.activity() + screen.layer() + deed
                : null;
    }

    /** Includes which fields are empty: a button that crashes on an empty form must stay usable on a full one. */
    private static String deed(Step before, Event event) {
        StringBuilder key = new StringBuilder(event.kind());
        key.append(event.target().map(Selector::toString).orElse(""));
        key.append(event.arguments().getOrDefault("name", ""));
        key.append("".equals(event.arguments().get("value")) ? "cleared" : "");
        for (Widget field : before.screen()
                .map(screen -> screen.widgetsWith(Trait.EDITABLE))
                .orElse(List.of())) {
            key.append(field.text().isEmpty() ? '0' : '1');
        }
        return key.toString();
    }
}
