package dev.fumble.embedded.device;

import dev.fumble.embedded.contract.Driver;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestInstance;

/** Runs the checks of every kind of event, with one worker for each API level. */
class EventsTest {
    @Nested
    class OnApi28 extends Level {
        OnApi28() {
            super(28);
        }
    }

    @Nested
    class OnApi35 extends Level {
        OnApi35() {
            super(35);
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Level implements SettingChecks, InterruptionChecks, GestureChecks, MessageChecks {
        private final int api;
        private EventsApp app;

        Level(int api) {
            this.api = api;
        }

        @Override
        public EventsApp app() {
            return app;
        }

        @BeforeAll
        void open_the_device() {
            app = new EventsApp(api);
        }

        @BeforeEach
        void launch_the_app() {
            Driver.launch(app.device);
        }

        @AfterAll
        void close_the_device() {
            app.close();
        }
    }
}
