package dev.fumble.report.internal.export;

import static dev.fumble.report.internal.export.Script.argument;

import dev.fumble.core.InputException;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Selector;
import dev.fumble.report.internal.words.Templates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A JUnit 4 test for Espresso. UI Automator does what happens outside the app. */
public final class Espresso {
    private static final Pattern PLACEHOLDER = Pattern.compile("@@([A-Z]+)@@");
    private static final int STEP_INDENT = 8;

    private Espresso() {}

    /** The name that its class gets unless another is asked for. */
    public static String className(Script script) {
        String words =
                Stream.of(script.name().split("-")).map(StringUtils::capitalize).collect(Collectors.joining());
        return "Fumble" + words + "Test";
    }

    public static String of(Script script, String className) {
        if (!className.matches("[A-Z]\\w*")) {
            throw new InputException(
                    Texts.quoted(className) + " cannot name a test class. Use a name such as CheckoutTest.java.");
        }
        String steps = script.translate("Espresso", Espresso::comment, (event, foreign) -> step(event, foreign) + ";");
        String ending = script.needsAssertion()
                ? "fail(" + literal("Replace this line with an assertion against: " + script.title()) + ");"
                : "Espresso.onIdle();";
        Map<String, String> parts = Map.of(
                "APP", literal(script.packageName()),
                "TITLE", comment(script.title().isEmpty() ? "A sequence of Fumble's." : script.title()),
                "CLASS", className,
                "STEPS", (steps + ending).indent(STEP_INDENT).stripTrailing());
        // In one pass, so that a placeholder in the app's text is not filled in.
        return PLACEHOLDER
                .matcher(Templates.read("export/espresso.java.txt"))
                .replaceAll(found -> Matcher.quoteReplacement(Objects.requireNonNull(parts.get(found.group(1)))));
    }

    private static String step(Event event, boolean foreign) {
        if (foreign && event.target().isPresent()) {
            return "device.wait(Until.findObject(By.res(Pattern.compile(" + literal(Script.permissionButton(event))
                    + "))), PATIENCE).click()";
        }
        if (event.target().isPresent()) {
            String widget = widget(event.target().get());
            return event.kind().equals("waitFor")
                    ? "waitFor(" + widget + ", " + event.arguments().getOrDefault("millis", "PATIENCE") + ")"
                    : "onView(" + widget + ").perform(" + action(event) + ")";
        }
        return switch (event.kind()) {
            case "back" -> "press(\"BACK\")";
            case "menu" -> "press(\"MENU\")";
            case "key" -> "press(" + literal(argument(event, "name")) + ")";
            case "rotate" -> "rotate()";
            case "background" -> "leaveAndReturn(" + event.arguments().getOrDefault("millis", "0") + ")";
            case "screenOff" -> "switchScreenOffAndOn()";
            case "wait" -> "SystemClock.sleep(" + argument(event, "millis") + ")";
            case "killProcess", "revoke" ->
                throw new Script.Inexpressible("that ends the app's process, in which the test runs");
            default -> throw Script.noSuchStep();
        };
    }

    private static String action(Event event) {
        return switch (event.kind()) {
            case "tap" ->
                "touch(Tap.SINGLE, %s, %s)"
                        .formatted(
                                event.arguments().getOrDefault("x", "50"),
                                event.arguments().getOrDefault("y", "50"));
            case "doubleTap" -> "touch(Tap.DOUBLE, 50, 50)";
            case "longPress" -> "touch(Tap.LONG, 50, 50)";
            case "type" -> "enter(" + literal(argument(event, "value")) + ")";
            case "submit" -> "ViewActions.pressImeActionButton()";
            case "fling" ->
                String.join(
                        ", ",
                        Collections.nCopies(
                                Script.SWIPES_IN_A_FLING,
                                "ViewActions.swipe" + StringUtils.capitalize(Script.finger(event)) + "()"));
            case "scroll", "swipe" ->
                event.arguments().containsKey("from")
                        ? edgeSwipe(Script.finger(event))
                        : "ViewActions.swipe" + StringUtils.capitalize(Script.finger(event)) + "()";
            default -> throw Script.noSuchStep();
        };
    }

    /** Espresso's own swipes start a little inside the widget, which is too far in to open a drawer. */
    private static String edgeSwipe(String direction) {
        String ends = switch (direction) {
            case "up" -> "GeneralLocation.BOTTOM_CENTER, GeneralLocation.TOP_CENTER";
            case "down" -> "GeneralLocation.TOP_CENTER, GeneralLocation.BOTTOM_CENTER";
            case "left" -> "GeneralLocation.CENTER_RIGHT, GeneralLocation.CENTER_LEFT";
            default -> "GeneralLocation.CENTER_LEFT, GeneralLocation.CENTER_RIGHT";
        };
        return "new GeneralSwipeAction(Swipe.FAST, " + ends + ", Press.FINGER)";
    }

    private static String widget(Selector selector) {
        List<String> parts = new ArrayList<>(List.of("" + selector.index()));
        List<String> matchers = List.of("id", "text", "ViewMatchers.withContentDescription", "type");
        List<String> values = List.of(selector.id(), selector.text(), selector.description(), selector.type());
        for (int i = 0; i < values.size(); i++) {
            if (!values.get(i).isEmpty()) {
                parts.add(matchers.get(i) + "(" + literal(values.get(i)) + ")");
            }
        }
        return "widget(" + String.join(", ", parts) + ")";
    }

    /** The compiler undoes Unicode escapes even in comments, so a backslash is doubled. */
    private static String comment(String text) {
        return "// "
                + ascii(Texts.line(text)
                        .replace('\u201c', '"')
                        .replace('\u201d', '"')
                        .replace("\\", "\\\\"));
    }

    private static String literal(String text) {
        return '"' + ascii(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /** Control characters are in octal, because the Unicode escape of a line break would end the line. */
    private static String ascii(String text) {
        return text.chars()
                .mapToObj(unit -> unit < ' '
                        ? "\\%03o".formatted(unit)
                        : unit > '~' ? "\\u%04x".formatted(unit) : Character.toString(unit))
                .collect(Collectors.joining());
    }
}
