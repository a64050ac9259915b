package dev.fumble.core.internal.login;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.InputException;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoginTest {
    private static final String SCRIPT = """
            events:
              - type: {id: user, value: ada}
              - type: {id: password, value: "${PASSWORD}"}
              - tap: {id: logIn}
            """;
    private static final String WAIT = "  - waitFor: {id: export}\n";
    private static final Event LOG_OUT = Event.tap(Selector.id("logOut"));

    @TempDir
    Path folder;

    private final Bank bank = new Bank();

    @Test
    void one_login_serves_every_reset_of_every_device() throws IOException {
        Login login = login(SCRIPT + WAIT);
        for (Device device : List.of(open(login), open(login))) {
            assertThat(activity(device.reset())).isEqualTo("model.Accounts");
            assertThat(activity(device.reset())).isEqualTo("model.Accounts");
        }
        assertThat(bank.logins).isOne();
    }

    @Test
    void each_reset_reports_the_coverage_of_the_login_but_none_of_its_events() throws IOException {
        Device device = open(login(SCRIPT));
        Observation first = device.reset();
        Observation second = device.reset();

        assertThat(first.newProbes()).contains(Math.floorMod("logIn".hashCode(), bank.devices.probeCount()));
        assertThat(second.newProbes()).isEqualTo(first.newProbes());
        assertThat(second.activities()).contains("model.Login");
        assertThat(first.performed()).isZero();
    }

    @Test
    void after_a_logout_the_batch_goes_on_logged_in_and_the_next_reset_does_too() throws IOException {
        Device device = open(login(SCRIPT));
        Observation launch = device.reset();

        Observation seen = device.perform(List.of(LOG_OUT, Event.tap(Selector.text("Savings"))));

        assertThat(seen.ending()).isEqualTo(Ending.COMPLETED);
        assertThat(seen.performed()).isEqualTo(2);
        assertThat(texts(seen)).contains("Opened Savings");
        assertThat(seen.newProbes()).doesNotContain(launch.newProbes());
        assertThat(activity(device.reset())).isEqualTo("model.Accounts");
    }

    @Test
    void a_session_that_the_server_has_ended_is_replaced() throws IOException {
        Device device = open(login(SCRIPT));
        device.reset();
        bank.sessions.clear();

        assertThat(activity(device.reset())).isEqualTo("model.Accounts");
        device.reset();
        assertThat(bank.logins).isEqualTo(2);
    }

    @Test
    void an_app_that_stores_no_session_logs_in_once_for_each_run() throws IOException {
        bank.staysLoggedIn = false;
        Device device = open(login(SCRIPT));
        assertThat(activity(device.reset())).isEqualTo("model.Accounts");
        int before = bank.logins;

        assertThat(activity(device.reset())).isEqualTo("model.Accounts");
        assertThat(bank.logins).isEqualTo(before + 1);
    }

    @Test
    void a_login_that_stops_working_ends_the_run_and_then_the_campaign() throws IOException {
        Device device = open(login(SCRIPT));
        device.reset();
        bank.accepted = "changed";

        Observation seen = device.perform(List.of(LOG_OUT));

        assertThat(seen.ending()).isEqualTo(Ending.LIMITED);
        assertThat(seen.performed()).isOne();
        assertThat(seen.limitations().get(0).detail()).contains("*** is wrong");
        assertThatThrownBy(device::reset).hasMessageContaining("could not be followed");
    }

    @ParameterizedTest
    @CsvSource({"true, step 4 (waitFor {id: export}) is not on the screen", "false, still shows the form"})
    void a_wrong_password_is_tried_once_and_reported_with_what_the_app_says(boolean waits, String cause)
            throws IOException {
        bank.accepted = "other";
        Device device = open(login(waits ? SCRIPT + WAIT : SCRIPT));

        assertThatThrownBy(device::reset)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("login.yaml", cause, "\"*** is wrong\"")
                .hasNoCause();
        assertThat(bank.refusals).isOne();
    }

    @Test
    void screens_crashes_and_the_log_lose_the_password_and_a_masked_text_still_selects() throws IOException {
        Device device = open(login(SCRIPT));
        assertThat(texts(device.reset())).contains("Key ***");
        assertThat(texts(device.perform(List.of(Event.tap(Selector.text("Key ***"))))))
                .contains("Opened Key ***");

        Observation crash = device.perform(List.of(Event.back(), Event.tap(Selector.id("export"))));

        assertThat(crash.failure().orElseThrow().stack()).endsWith("Cannot export with ***");
        assertThat(device.log()).isEqualTo("POST password=***");
    }

    @Test
    void a_secret_that_a_strategy_hits_on_is_not_typed() throws IOException {
        Device device = open(login(SCRIPT));
        device.reset();

        Observation seen = device.perform(List.of(Event.type(Selector.id("export"), Bank.PASSWORD)));

        assertThat(seen.ending()).isEqualTo(Ending.DIVERGED);
        assertThat(seen.performed()).isZero();
    }

    @Test
    void what_the_file_itself_types_into_a_password_field_is_a_secret_too() throws IOException {
        Login login = login(SCRIPT.replace("{id: user, value: ada}", "{id: pin, value: 8642}"));
        open(login).reset();

        assertThat(login.secrets().hide("pin 8642")).isEqualTo("pin ***");
    }

    @ParameterizedTest
    @CsvSource({
        "${UNSET}, The variable UNSET is not set",
        "${EMPTY}, The variable EMPTY is not set",
        "${no end, A variable is written ${NAME}"
    })
    void a_variable_without_a_value_is_an_error(String value, String message) {
        assertThatThrownBy(() -> login(SCRIPT.replace("${PASSWORD}", value)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("login.yaml, step 2", message);
    }

    @Test
    void a_doubled_dollar_gives_the_text_itself_and_values_are_not_expanded_again() throws IOException {
        Login login = login(SCRIPT.replace("${PASSWORD}", "$5 $${PASSWORD} ${ODD}"));

        assertThat(login.script().events().get(1).arguments()).containsEntry("value", "$5 ${PASSWORD} \\$1${EMPTY}");
    }

    private Login login(String script) throws IOException {
        Path file = Files.writeString(folder.resolve("login.yaml"), script);
        return new Login(LoginScript.read(file, Map.of("PASSWORD", Bank.PASSWORD, "EMPTY", "", "ODD", "\\$1${EMPTY}")));
    }

    private Device open(Login login) {
        return new DiscreetDevice(login.on(bank.open()), login.secrets());
    }

    private static String activity(Observation seen) {
        return seen.screen().orElseThrow().activity();
    }

    private static List<String> texts(Observation seen) {
        return seen.screen().orElseThrow().widgets().stream().map(Widget::text).toList();
    }
}
