package dev.fumble.report.internal.export;

import static dev.fumble.report.internal.export.Script.argument;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A Maestro flow. */
public final class Maestro {
    private static final Map<String, String> KEYS = Map.of(
            "ENTER",
            "Enter",
            "DEL",
            "Backspace",
            "BACK",
            "Back",
            "HOME",
            "Home",
            "TAB",
            "Tab",
            "POWER",
            "Power",
            "VOLUME_UP",
            "Volume Up",
            "VOLUME_DOWN",
            "Volume Down");
    private static final String RETURN = "- launchApp: {stopApp: false, permissions: {}}";

    /** Maestro deletes by presses of Backspace, 50 unless told. */
    private static final int FEWEST_TO_ERASE = 100;

    private boolean landscape;
    private int longestTyped = FEWEST_TO_ERASE;

    private Maestro() {}

    public static String of(Script script) {
        String steps = script.translate("Maestro", Maestro::comment, new Maestro()::step);
        String ending = script.needsAssertion()
                ? "# Replace this step with an assertion on the screen.\n- assertTrue: \"${false}\"\n"
                : "# After a crash, none of the app's widgets is left.\n- assertVisible: {id: "
                        + Texts.quoted(pattern(script.packageName()) + ":id/.*") + "}\n";
        return (script.title().isEmpty() ? "" : comment(script.title()) + "\n") + "appId: "
                + Texts.quoted(script.packageName())
                + "\n---\n- launchApp: {clearState: true, permissions: {all: unset}}\n" + steps + ending;
    }

    private String step(Event event, boolean foreign) {
        if (foreign && event.target().isPresent()) {
            return "- tapOn: {id: " + Texts.quoted(Script.permissionButton(event)) + "}";
        }
        if (event.target().isPresent()) {
            return touch(event, selector(event.target().get()));
        }
        return switch (event.kind()) {
            case "back" -> "- back";
            case "key" ->
                "- pressKey: "
                        + Optional.ofNullable(KEYS.get(argument(event, "name")))
                                .orElseThrow(() -> new Script.Inexpressible("it has no such key"));
            case "rotate" -> {
                landscape = !landscape;
                yield "- setOrientation: " + (landscape ? "LANDSCAPE_LEFT" : "PORTRAIT");
            }
            case "background" ->
                "- pressKey: Home\n" + (event.arguments().containsKey("millis") ? pause(event) + "\n" : "") + RETURN;
            case "killProcess" -> "- pressKey: Home\n- killApp\n" + RETURN;
            case "wait" -> pause(event);
            case "setting" -> {
                if (!argument(event, "name").equals("airplaneMode")) {
                    throw new Script.Inexpressible("it cannot change that setting");
                }
                yield "- setAirplaneMode: "
                        + (argument(event, "value").equalsIgnoreCase("on") ? "enabled" : "disabled");
            }
            default -> throw Script.noSuchStep();
        };
    }

    private String touch(Event event, String selector) {
        if (event.arguments().containsKey("from")) {
            throw new Script.Inexpressible("it swipes from the middle of a widget, and not from its edge");
        }
        String point = event.arguments().containsKey("x")
                ? ", point: \"%s%%,%s%%\"".formatted(argument(event, "x"), argument(event, "y"))
                : "";
        String swipe = "swipe: {from: {" + selector + "}, direction: "
                + Script.finger(event).toUpperCase(Locale.ROOT) + "}";
        return switch (event.kind()) {
            case "tap" -> "- tapOn: {" + selector + point + "}";
            case "doubleTap" -> "- doubleTapOn: {" + selector + "}";
            case "longPress" -> "- longPressOn: {" + selector + "}";
            case "type" -> "- tapOn: {" + selector + "}\n" + input(argument(event, "value"));
            case "submit" -> "- tapOn: {" + selector + "}\n- pressKey: Enter";
            case "scroll", "swipe" -> "- " + swipe;
            case "fling" -> "- repeat: {times: " + Script.SWIPES_IN_A_FLING + ", commands: [{" + swipe + "}]}";
            case "waitFor" ->
                "- extendedWaitUntil: {visible: {" + selector + "}, timeout: "
                        + event.arguments().getOrDefault("millis", "10000") + "}";
            default -> throw Script.noSuchStep();
        };
    }

    private String input(String text) {
        if (text.chars().anyMatch(Character::isISOControl)) {
            throw new Script.Inexpressible("it types with keys, and no key gives a control character");
        }
        StringBuilder steps = new StringBuilder("- eraseText: " + longestTyped);
        longestTyped = Math.max(longestTyped, text.length());
        // Maestro runs what follows a dollar sign and a brace as JavaScript, so those two are typed apart.
        for (String piece : text.isEmpty() ? new String[0] : text.split("(?<=\\$)(?=\\{)")) {
            steps.append("\n- inputText: ").append(Texts.quoted(piece));
        }
        return steps.append("\n- hideKeyboard").toString();
    }

    /** Maestro has no sleep. This waits in vain for a widget that no app has. */
    private static String pause(Event event) {
        return "- extendedWaitUntil: {visible: {id: fumble-never-shown}, timeout: " + argument(event, "millis")
                + ", optional: true}";
    }

    private static String selector(Selector selector) {
        List<String> parts = new ArrayList<>();
        if (!selector.id().isEmpty()) {
            parts.add("id: " + Texts.quoted("(.*:id/)?" + pattern(selector.id())));
        }
        String label = selector.text().isEmpty() ? selector.description() : selector.text();
        if (!label.isEmpty()) {
            parts.add("text: " + Texts.quoted(pattern(label)));
        }
        if (parts.isEmpty() || !selector.type().isEmpty()) {
            throw new Script.Inexpressible("it cannot find a widget by its class");
        }
        if (selector.index() > 0) {
            parts.add("index: " + selector.index());
        }
        return String.join(", ", parts);
    }

    /** Selectors are regular expressions. The escapes also part a dollar sign from a brace. */
    private static String pattern(String text) {
        return text.replaceAll("[\\\\^$.|?*+()\\[\\]{}]", "\\\\$0");
    }

    private static String comment(String text) {
        return "# " + Texts.line(text);
    }
}
