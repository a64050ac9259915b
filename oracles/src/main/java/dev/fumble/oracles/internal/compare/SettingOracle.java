package dev.fumble.oracles.internal.compare;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Check;
import dev.fumble.core.extension.CheckOracle;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.trace.Step;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Reports a screen that is left different when a setting of the phone is changed and changed back. */
public final class SettingOracle implements CheckOracle {
    /** Outlasts a message such as "Back online". */
    private static final Event RECOVERY = Event.pause(Duration.ofSeconds(6));

    // A control does all that the change does to any app: it stops the activity, or makes it anew.
    private static final List<Event> STOPPED = List.of(Event.background(), RECOVERY, RECOVERY);
    private static final List<Event> MADE_ANEW = List.of(Treatments.KILL_PROCESS, RECOVERY, RECOVERY);

    /** The clock and storage are left out, because an app may rightly act on what it saw meanwhile. */
    private static final List<Check> CHECKS = List.of(
            check("airplaneMode", "on", "off", Treatments.NOTHING),
            check("language", "ar", "en-US", MADE_ANEW),
            check("location", "off", "on", Treatments.NOTHING),
            check("nightMode", "on", "off", MADE_ANEW),
            check("batterySaver", "on", "off", Treatments.NOTHING),
            check("timeZone", "Pacific/Kiritimati", "UTC", STOPPED),
            check("doNotDisturb", "on", "off", Treatments.NOTHING),
            check("hour24", "on", "off", STOPPED),
            check("fontSize", "largest", "default", MADE_ANEW));

    /**
     * The kinds of event, settings and broadcasts after which a new process meets what the old one left. A new display size
     * kills only an app that targets less than API 24, but few runs have one.
     */
    private static final Set<String> DEATHS = Set.of(
            Treatments.KILL_PROCESS.kind(),
            "revoke",
            "restart",
            "displaySize",
            "android.intent.action.BOOT_COMPLETED",
            "android.intent.action.MY_PACKAGE_REPLACED");

    /** Each screen has every check, but only this many screens of an activity do. */
    private static final int SCREENS_PER_ACTIVITY = 3;

    /** Only one visit in this many is used, which leaves most of the share of checks to those that need a certain moment. */
    private static final int VISITS_PER_CHECK = 6;

    private final Map<String, Map<String, Integer>> checksMade = new HashMap<>();

    private static Check check(String setting, String changed, String usual, List<Event> control) {
        return new Check(List.of(Event.setting(setting, changed), Event.setting(setting, usual), RECOVERY), control);
    }

    @Override
    public String name() {
        return "setting";
    }

    @Override
    public Optional<Check> propose(Run run) {
        Screen screen = History.screen(run.lastStep());
        String id = run.lastStep().screenId();
        Map<String, Integer> screens = checksMade.computeIfAbsent(screen.activity(), unused -> new HashMap<>());
        if (screen.layer() != Layer.ACTIVITY
                || (screens.size() >= SCREENS_PER_ACTIVITY && !screens.containsKey(id))
                || run.random().nextInt(VISITS_PER_CHECK) != 0) {
            return Optional.empty();
        }
        Optional<Check> next = Treatments.next(CHECKS, screens.getOrDefault(id, 0), run);
        next.ifPresent(check -> screens.merge(id, 1, Integer::sum));
        return next;
    }

    @Override
    public List<Finding> compare(Check.Moments moments) {
        if (!Change.isWithinOneActivity(moments)
                || Change.screens(moments).anyMatch(screen -> screen.layer() != Layer.ACTIVITY)) {
            return List.of();
        }
        String activity = History.screen(moments.before()).activity();
        String setting = History.back(moments.treated())
                .flatMap(step -> step.events().stream())
                .filter(event -> event.kind().equals("setting"))
                .map(event -> event.arguments().getOrDefault("name", ""))
                .findFirst()
                .orElse("a setting");
        if (controlRepeatsADeath(setting, moments.before())) {
            return List.of();
        }
        // What comes and goes at the edge of a scrolled view has only moved.
        boolean scrolled = Change.screens(moments)
                .flatMap(screen -> screen.widgets().stream())
                .anyMatch(widget -> widget.is(Trait.SCROLLS_UP));
        return Change.among(moments, SettingOracle::facts).stream()
                .filter(change -> !scrolled || (change.was() != null && change.now() != null))
                .map(change -> Finding.of(
                        activity + " " + change.key(),
                        "After %s is changed and changed back, %s in %s goes from %s to %s"
                                .formatted(
                                        setting,
                                        change.key(),
                                        Names.simple(activity),
                                        Objects.requireNonNullElse(change.was(), "hidden"),
                                        Objects.requireNonNullElse(change.now(), "hidden"))))
                .toList();
    }

    /**
     * What only a new process shows is shown again after such a control, and goes when the activity alone is made anew. The
     * setting would be blamed for that.
     */
    private static boolean controlRepeatsADeath(String setting, Step before) {
        return CHECKS.stream()
                        .filter(check -> check.control().contains(Treatments.KILL_PROCESS))
                        .map(check -> check.treatment().get(0).arguments().get("name"))
                        .anyMatch(setting::equals)
                && History.back(before)
                        .flatMap(step -> step.events().stream())
                        .map(SettingOracle::nameOf)
                        .anyMatch(DEATHS::contains);
    }

    private static String nameOf(Event event) {
        return switch (event.kind()) {
            case "setting" -> event.arguments().getOrDefault("name", "");
            case "broadcast" -> event.arguments().getOrDefault("action", "");
            default -> event.kind();
        };
    }

    private static Map<String, String> facts(Screen screen) {
        Map<String, String> facts = new LinkedHashMap<>();
        Names.of(screen, false, SettingOracle::isTelling).forEach((name, widget) -> facts.put(name, state(widget)));
        return facts;
    }

    private static boolean isTelling(Widget widget) {
        return !widget.id().isEmpty()
                && !widget.id().startsWith("snackbar")
                && (widget.is(Trait.CLICKABLE)
                        || !widget.text().isBlank()
                        || (widget.is(Trait.LIST) && !widget.is(Trait.SCROLLS_UP)));
    }

    private static String state(Widget widget) {
        String text = widget.is(Trait.LIST) ? String.join(", ", Names.rows(widget)) : Names.timeless(widget.text());
        return (text.isBlank() ? "shown" : Names.quote(text))
                + (widget.is(Trait.CHECKED) ? ", ticked" : "")
                + (widget.is(Trait.DISABLED) ? ", disabled" : "");
    }
}
