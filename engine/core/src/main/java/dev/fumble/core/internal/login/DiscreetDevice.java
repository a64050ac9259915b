package dev.fumble.core.internal.login;

import dev.fumble.core.FumbleException;
import dev.fumble.core.InputException;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.device.Events;
import dev.fumble.core.internal.device.StepwiseDevice;
import dev.fumble.core.internal.device.Widgets;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Takes secrets out of all that a device says. What never learns them cannot write them anywhere. */
public final class DiscreetDevice extends StepwiseDevice {
    private final Secrets secrets;

    public DiscreetDevice(Device device, Secrets secrets) {
        super(device);
        this.secrets = secrets;
    }

    @Override
    public boolean supports(String eventKind) {
        return guarded(() -> super.supports(eventKind));
    }

    @Override
    public boolean supports(Event event) {
        return guarded(() -> super.supports(event));
    }

    @Override
    public Observation reset() {
        return guarded(super::reset);
    }

    @Override
    public Observation perform(List<Event> events) {
        return guarded(() -> super.perform(events));
    }

    @Override
    public String log() {
        return secrets.hideInTrace(guarded(super::log));
    }

    @Override
    public byte[] screenshot() {
        return guarded(() -> {
            byte[] picture = super.screenshot();
            List<Widget> drawn = new ArrayList<>(super.windows());
            lastScreen().map(Screen::root).ifPresent(drawn::add);
            return Blackout.of(picture, drawn, secrets);
        });
    }

    @Override
    public List<Widget> windows() {
        return guarded(super::windows).stream()
                .map(window ->
                        hidden(Screen.of("", Screen.Layer.ACTIVITY, window)).root())
                .toList();
    }

    /** The app's data holds the secrets in forms that cannot be taken out. */
    @Override
    public Optional<byte[]> saveAppData() {
        return Optional.empty();
    }

    @Override
    protected Observation step(Event event, Screen before) {
        // A strategy can hit on a secret, as among the app's constants. Were that performed, it would be saved.
        if (event.kind().equals("type") && secrets.occurIn(event.arguments().getOrDefault("value", ""))) {
            return refuse();
        }
        Selector real = event.target()
                .filter(target -> (target.id() + target.text() + target.description()).contains(Secrets.MASK))
                .flatMap(target -> unmasked(target, before))
                .orElse(null);
        return pass(real == null ? event : Events.aimedAt(event, real));
    }

    /** A selector made from a masked screen means the widget that is in the same place in the real one. */
    private Optional<Selector> unmasked(Selector target, Screen real) {
        Screen masked = hidden(real);
        return target.find(masked)
                .map(widget ->
                        real.selectorOf(real.widgets().get(masked.widgets().indexOf(widget))));
    }

    @Override
    protected Observation shown(Observation seen) {
        return seen.toBuilder()
                .screen(seen.screen().map(this::hidden).orElse(null))
                .operands(seen.operands().stream()
                        .filter(operand -> !secrets.occurIn(operand))
                        .toList())
                .notifications(seen.notifications().stream()
                        .filter(label -> !secrets.occurIn(label))
                        .toList())
                .failure(seen.failure()
                        .map(failure ->
                                new Failure(secrets.hide(failure.thread()), secrets.hideInTrace(failure.stack())))
                        .orElse(null))
                .limitations(seen.limitations().stream()
                        .map(one -> new Limitation(
                                secrets.hide(one.title()),
                                secrets.hide(one.remedy()),
                                secrets.hideInTrace(one.detail())))
                        .toList())
                .build();
    }

    private Screen hidden(Screen screen) {
        if (screen.widgets().stream().noneMatch(secrets::occurIn)) {
            return screen;
        }
        return Widgets.changed(
                screen,
                (widget, copy) -> copy.id(secrets.hide(widget.id()))
                        .text(secrets.hide(widget.text()))
                        .hint(secrets.hide(widget.hint()))
                        .description(secrets.hide(widget.description())));
    }

    /** The cause is dropped, because its messages are printed with the exception at debug level. */
    @SuppressWarnings("UnusedException")
    private <T> T guarded(Supplier<T> call) {
        try {
            return call.get();
        } catch (RuntimeException e) {
            String message =
                    secrets.hideInTrace(e instanceof FumbleException ? String.valueOf(e.getMessage()) : e.toString());
            FumbleException clean =
                    e instanceof InputException ? new InputException(message) : new FumbleException(message);
            clean.setStackTrace(e.getStackTrace());
            throw clean;
        }
    }
}
