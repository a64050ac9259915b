package dev.fumble.adb.internal;

import dev.fumble.adb.internal.ui.FieldFilter;
import dev.fumble.core.FumbleException;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.observe.Endings;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tries each capability on one phone, with the user's app. */
public final class Checkup {
    private static final List<Event> SETTINGS = Stream.of(
                    "airplaneMode on",
                    "batterySaver on",
                    "clipboard link",
                    "clock 25",
                    "displaySize large",
                    "doNotDisturb on",
                    "fontSize largest",
                    "hour24 on",
                    "keepActivities off",
                    "language de-DE",
                    "location off",
                    "network off",
                    "nightMode on",
                    "splitScreen on",
                    "storage off",
                    "timeZone Asia/Kolkata")
            .map(change -> Event.setting(change.split(" ")[0], change.split(" ")[1]))
            .toList();

    private static final List<String> KINDS = List.of(
            "back",
            "rotate",
            "background",
            "killProcess",
            "restart",
            "lowMemory",
            "screenOff",
            "call",
            "broadcast",
            "notification",
            "homeScreen");

    private static final String TEXT = "é 日本 😀 '\"; $(x)";

    private final Phone phone;
    private final Build build;
    private final boolean mayTouch;
    private final List<Row> rows = new ArrayList<>();

    /** How a try went. */
    public enum Result {
        WORKS,
        /** The device declares that it cannot, or the first screen gives nothing to try it on. */
        SKIPPED,
        FAILS
    }

    /** One line of the table. */
    public record Row(String serial, String capability, Result result, String detail) {}

    Checkup(Phone phone, Build build, boolean mayTouch) {
        this.phone = phone;
        this.build = build;
        this.mayTouch = mayTouch;
    }

    List<Row> rows() {
        add("shell", Result.WORKS, "%s, API level %d".formatted(phone.traits.model(), phone.traits.apiLevel()));
        add("agent", phone.whyNoAgent().isEmpty(), phone.whyNoAgent().orElse(""));
        add("helper app", phone.helper.isInstalled(), "");
        attempt("launch", this::tryLooking);
        if (mayTouch) {
            attempt("touch", this::tryTouching);
        } else {
            Stream.of("touch", "Unicode text")
                    .forEach(row -> add(row, Result.SKIPPED, "with --avoid, no widget is touched"));
        }
        KINDS.forEach(kind -> tryEvent(kind, Event.of(kind, null, Map.of())));
        SETTINGS.forEach(event -> tryEvent("setting " + event.arguments().get("name"), event));
        return List.copyOf(rows);
    }

    private void attempt(String capability, BiConsumer<Run, Observation> trial) {
        try (Run run = new Run(phone, build)) {
            Observation launch = run.launch();
            if (launch.screen().isPresent()) {
                trial.accept(run, launch);
            } else {
                add(capability, Result.FAILS, "the app did not start: " + firstLine(launch));
            }
        } catch (FumbleException e) {
            phone.noteLoss();
            add(capability, Result.FAILS, String.valueOf(e.getMessage()));
        }
    }

    private void tryLooking(Run run, Observation launch) {
        Screen screen = launch.screen().orElseThrow();
        add("launch", Result.WORKS, screen.activity());
        add(
                "widget tree",
                screen.widgets().size() > 1,
                Texts.count(screen.widgets().size(), "widget"));
        add(
                "event log",
                !launch.callbacks().isEmpty(),
                Texts.count(launch.callbacks().size(), "callback"));
        if (build.probes() == null) {
            add("coverage", Result.SKIPPED, "the app has no probes");
        } else {
            add("coverage", launch.newProbes().length > 0, Texts.count(launch.newProbes().length, "probe"));
        }
        try {
            add("screenshot", run.screenshot().length > 0, "");
        } catch (FumbleException e) {
            add("screenshot", Result.FAILS, String.valueOf(e.getMessage()));
        }
        tryCrashing(run);
    }

    /** The system can make an app's main thread throw. */
    private void tryCrashing(Run run) {
        if (phone.traits.apiLevel() < 26) {
            add("crash report", Result.SKIPPED, "making the app crash needs API level 26");
            return;
        }
        phone.line.text("am", "crash", build.name());
        Observation after = run.perform(List.of(Event.pause(Duration.ofSeconds(1))));
        add("crash report", after.ending() == Ending.APP_CRASHED, "");
    }

    private void tryTyping(Run run, Screen screen) {
        Optional<Widget> field = screen.widgets().stream()
                .filter(widget -> widget.is(Widget.Trait.EDITABLE) && !widget.is(Widget.Trait.PASSWORD))
                .filter(widget -> FieldFilter.typable(TEXT, widget.inputType()).equals(TEXT))
                .findFirst();
        if (field.isEmpty()) {
            add("Unicode text", Result.SKIPPED, "the app showed no text field");
            return;
        }
        Observation after = run.perform(List.of(Event.type(screen.selectorOf(field.get()), TEXT)));
        add("Unicode text", after.screen().flatMap(Selector.text(TEXT)::find).isPresent(), "");
    }

    /** A tap cannot be read back, so it has to show in the app. */
    private void tryTouching(Run run, Observation launch) {
        Screen screen = launch.screen().orElseThrow();
        Optional<Widget> button = screen.widgets().stream()
                .filter(widget -> widget.is(Widget.Trait.CLICKABLE))
                .filter(widget -> !widget.is(Widget.Trait.DISABLED) && !widget.is(Widget.Trait.COVERED))
                .min(Comparator.comparing(widget -> !widget.type().equals("android.widget.Button")));
        if (button.isEmpty()) {
            add("touch", Result.SKIPPED, "the first screen has no button");
            tryTyping(run, screen);
            return;
        }
        Observation after = run.perform(List.of(Event.tap(screen.selectorToPress(button.get()))));
        boolean reacted = after.newProbes().length > 0
                || !after.screen()
                        .map(now -> now.widgets().toString())
                        .equals(Optional.of(screen.widgets().toString()));
        add("touch", reacted, reacted ? "" : "nothing changed. Some phones have a developer option that allows input");
        after.screen().ifPresent(next -> tryTyping(run, next));
    }

    private void tryEvent(String capability, Event event) {
        Optional<String> obstacle = Abilities.obstacle(phone, event);
        if (obstacle.isPresent()) {
            add(capability, Result.SKIPPED, obstacle.get());
            return;
        }
        attempt(capability, (run, launch) -> {
            Observation after = run.perform(List.of(event));
            if (after.failure().isPresent()) {
                add(capability, Result.WORKS, "and the app fails: " + firstLine(after));
            } else {
                add(
                        capability,
                        after.ending() == Ending.COMPLETED,
                        after.limitations().stream().map(Limitation::title).collect(Collectors.joining(". ")));
            }
        });
    }

    private static String firstLine(Observation seen) {
        return seen.failure()
                .map(Failure::stack)
                .orElseGet(() -> Endings.describe(seen))
                .lines()
                .findFirst()
                .orElse("");
    }

    private void add(String capability, boolean works, String detail) {
        add(capability, works ? Result.WORKS : Result.FAILS, detail);
    }

    private void add(String capability, Result result, String detail) {
        rows.add(new Row(phone.serial(), capability, result, detail));
    }
}
