package dev.fumble.core.internal.avoid;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.device.StepwiseDevice;
import dev.fumble.core.internal.device.Widgets;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import java.util.Set;

/** Shows what is avoided as disabled, so that strategies pass it by, and refuses any event that could still hit it. */
final class AvoidingDevice extends StepwiseDevice {
    /** All that may be done in an avoided activity, which the app itself can still open. */
    private static final Set<String> WAYS_OUT = Set.of("back", "wait", "waitFor");

    /** Any other key may press the widget that has the focus, or move the focus to it. */
    private static final Set<String> HARMLESS_KEYS = Set.of("BACK", "HOME", "MENU", "VOLUME_UP", "VOLUME_DOWN");

    private final Avoided avoided;
    private final String packageName;

    AvoidingDevice(Device device, Avoided avoided, String packageName) {
        super(device);
        this.avoided = avoided;
        this.packageName = packageName;
    }

    @Override
    protected Observation step(Event event, Screen before) {
        return isBarred(event, before) ? refuse() : pass(event);
    }

    private boolean isBarred(Event event, Screen screen) {
        if (WAYS_OUT.contains(event.kind())) {
            return false;
        }
        if (avoided.includesActivity(screen.activity())) {
            return true;
        }
        Fence fence = new Fence(screen, avoided);
        Widget target =
                event.target().flatMap(selector -> selector.find(screen)).orElse(null);
        return switch (event.kind()) {
            case "intent" -> avoided.includesActivity(fullName(argument(event, "component")));
            case "notification" -> avoided.includes(argument(event, "label"));
            case "setting" -> argument(event, "name").equals("language") && avoided.mayHoldLabels();
            case "key" -> !fence.isEmpty() && !HARMLESS_KEYS.contains(argument(event, "name"));
            // The second tap lands on whatever the first has opened, such as the top item of a menu.
            case "doubleTap" -> avoided.mayHoldWidgets() || (target != null && fence.barsTouching(target));
            // The buttons of a widget may do what an avoided one does, under other names.
            case "homeScreen" -> avoided.mayHoldWidgets();
            // It can end anywhere.
            case "drag" -> !fence.isEmpty();
            case "scroll", "fling" -> target != null && fence.barsScrolling(target, argument(event, "direction"));
            default -> target != null && fence.barsTouching(target);
        };
    }

    private String fullName(String component) {
        return component.startsWith(".") ? packageName + component : component;
    }

    private static String argument(Event event, String name) {
        return event.arguments().getOrDefault(name, "");
    }

    @Override
    protected Observation shown(Observation seen) {
        return seen.toBuilder()
                .screen(seen.screen().map(this::fenced).orElse(null))
                .notifications(seen.notifications().stream()
                        .filter(label -> !avoided.includes(label))
                        .toList())
                .build();
    }

    private Screen fenced(Screen screen) {
        Fence fence = new Fence(screen, avoided);
        return fence.isEmpty()
                ? screen
                : Widgets.changed(screen, (widget, copy) -> copy.trait(Widget.Trait.DISABLED, fence.disables(widget)));
    }
}
