package dev.fumble.embedded.device;

import static dev.fumble.core.screen.Selector.id;
import static dev.fumble.core.screen.Selector.text;
import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.expect;
import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static dev.fumble.embedded.contract.Driver.screenOf;
import static dev.fumble.embedded.contract.Driver.tap;
import static dev.fumble.embedded.contract.Driver.textOf;
import static dev.fumble.embedded.contract.Driver.type;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.embedded.internal.EmbeddedDevices;
import dev.fumble.embedded.internal.EmbeddedOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** A run on the sample app is the same whatever ran before it and however it is sent, and its planted bugs fire. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SampleAppTest {
    /** Looks at every kind of state, and leaves time for a timer of an earlier run to tick. */
    private static final List<Event> A = List.of(
            Event.pause(Duration.ofSeconds(3)),
            tap("shop"),
            Event.back(),
            Event.longPress(text("2 × Beans")),
            choose("Use one"),
            Event.scroll(id("items"), Event.Direction.DOWN),
            Event.menu(),
            choose("Settings"),
            Event.back(),
            tap("timer"),
            Event.pause(Duration.ofSeconds(2)),
            Event.menu(),
            choose("Statistics"),
            Event.scroll(id("page"), Event.Direction.DOWN),
            Event.back());

    /** Leaves something in a timer, a static, the database, a file, the preferences and the phone's settings. */
    private static final List<Event> B = List.of(
            tap("timer"),
            Event.pause(Duration.ofSeconds(5)),
            tap("add"),
            type("name", "Anchovies"),
            tap("save"),
            tap("shop"),
            type("entry", "Soap"),
            Event.submit(id("entry")),
            Event.back(),
            Event.menu(),
            choose("Settings"),
            choose("Keep the screen on while cooking"),
            tap("switch_on"),
            choose("Keep the screen on while cooking"),
            choose("Your name"),
            type("edit", "Tester"),
            tap("button1"),
            Event.back());

    private final EmbeddedDevices devices = TestApps.install(TestApps.SAMPLE);
    private final Device device = devices.open();
    private List<Observation> inNewProcess;

    @BeforeAll
    void run_a_in_a_new_process() {
        try (Device fresh = devices.open()) {
            inNewProcess = stepByStep(fresh, A);
        }
    }

    @AfterAll
    void close_the_device() {
        device.close();
    }

    @Test
    void b_plants_every_leak() {
        launch(device);

        assertThat(textOf(screenOf(device.perform(B)), "status"))
                .contains("Items of Tester: 25", "Changes: 1", "Timer: ", "Shopping list saved", "Screen stays on");
    }

    @Test
    void a_then_b_then_a_in_one_worker_equals_a_in_a_new_process() {
        assertResetForgets(devices, device);
    }

    @Test
    void so_it_does_when_a_reset_loads_the_classes_again() {
        EmbeddedDevices reloading =
                TestApps.install(TestApps.SAMPLE, options -> options.reset(EmbeddedOptions.Reset.LOADER));
        try (Device other = reloading.open()) {
            assertResetForgets(reloading, other);
        }
    }

    @Test
    void one_batch_does_what_single_steps_do() {
        Observation launch = device.reset();
        Observation batch = device.perform(A);

        assertThat(screenOf(batch)).usingRecursiveComparison().isEqualTo(screenOf(inNewProcess.get(A.size())));
        assertThat(probesOf(List.of(launch, batch))).isEqualTo(probesOf(inNewProcess));
    }

    @Test
    void screenshots_and_logs_change_nothing() {
        List<Observation> watched = new ArrayList<>(List.of(device.reset()));
        for (Event event : A) {
            device.screenshot();
            device.log();
            watched.add(device.perform(List.of(event)));
        }
        assertSameAsInNewProcess(watched);
    }

    @Test
    void an_empty_quantity_crashes() {
        assertThat(crashOf(choose("1 × Apples"), type("quantity", ""), tap("save"))
                        .stack())
                .contains("java.lang.NumberFormatException", "EditItemActivity.save(EditItemActivity.java:");
    }

    @Test
    void planning_meals_for_nobody_crashes() {
        assertThat(crashOf(Event.menu(), choose("Plan meals"), choose("Nobody, we are away"), tap("button1"))
                        .stack())
                .contains("java.lang.ArithmeticException", "MealPlanner.answer(MealPlanner.java:");
    }

    @Test
    void exporting_an_empty_list_crashes_a_background_thread() {
        launch(device);
        assertThat(textOf(run(device, tap("shop"), tap("export")), "outcome")).startsWith("Exported");

        Failure failure = crashOf(tap("shop"), tap("clear"), tap("button1"), tap("export"));
        assertThat(failure.thread()).isEqualTo("export");
        assertThat(failure.stack()).contains("StringIndexOutOfBoundsException", "ShoppingMessage.of(");
        assertSameAsInNewProcess(stepByStep(device, A));
    }

    /** A device that replaced its worker at each reset would pass the rest too, so workers are counted. */
    private void assertResetForgets(EmbeddedDevices factory, Device worn) {
        assertSameAsInNewProcess(stepByStep(worn, A));
        int workers = factory.workersStarted();
        stepByStep(worn, B);
        assertSameAsInNewProcess(stepByStep(worn, A));
        assertThat(factory.workersStarted()).as("workers started").isEqualTo(workers);
    }

    private void assertSameAsInNewProcess(List<Observation> steps) {
        for (int i = 0; i < steps.size(); i++) {
            assertThat(steps.get(i))
                    .as(i == 0 ? "the launch" : "after " + A.get(i - 1))
                    .usingRecursiveComparison()
                    // The flat list repeats what the tree holds.
                    .ignoringFields("screen.widgets")
                    .isEqualTo(inNewProcess.get(i));
        }
    }

    private Failure crashOf(Event... events) {
        launch(device);
        return expect(Ending.APP_CRASHED, device.perform(List.of(events)))
                .failure()
                .orElseThrow();
    }

    private static List<Observation> stepByStep(Device device, List<Event> events) {
        List<Observation> steps = new ArrayList<>(List.of(expect(Ending.COMPLETED, device.reset())));
        events.forEach(event -> steps.add(expect(Ending.COMPLETED, device.perform(List.of(event)))));
        return steps;
    }

    private static int[] probesOf(List<Observation> steps) {
        return steps.stream()
                .flatMapToInt(step -> Arrays.stream(step.newProbes()))
                .sorted()
                .toArray();
    }
}
