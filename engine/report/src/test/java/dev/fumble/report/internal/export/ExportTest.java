package dev.fumble.report.internal.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.InputException;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Selector;
import dev.fumble.report.internal.Folders;
import dev.fumble.report.internal.results.Evidence;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

class ExportTest {
    private static final String SHARED = """
            - tap: {id: add, index: 2}
            - tap: {description: Volume, x: 10, y: 50}
            - doubleTap: {text: Map}
            - longPress: {text: "1+1 (new)"}
            - type: {id: name, value: "${7*7} */ \\\\u000a \\" @@CLASS@@ \\u00e9"}
            - submit: {id: name}
            - scroll: {id: list, direction: down}
            - swipe: {text: "${x}", direction: left}
            - fling: {id: list, direction: up}
            - waitFor: {text: Done}
            - key: {name: ENTER}
            - back
            - rotate
            - background: {millis: 500}
            - wait: {millis: 100}
            """;

    @TempDir
    Path folder;

    @Test
    void an_espresso_test_compiles_with_every_step_that_it_can_express() throws IOException {
        Script script = script(
                "crash",
                SHARED + "- menu\n- screenOff\n- type: {type: EditText, value: "
                        + Texts.quoted(Folders.HOSTILE + "\r\n") + "}\n");

        String test = Espresso.of(script, Espresso.className(script));

        assertThat(test)
                .containsSubsequence(
                        "onView(widget(2, id(\"add\"))).perform(touch(Tap.SINGLE, 50, 50));",
                        "enter(\"${7*7} */ \\\\u000a \\\" @@CLASS@@ \\u00e9\")",
                        "ViewActions.swipeUp()",
                        "ViewActions.swipeLeft()",
                        "leaveAndReturn(500);",
                        "]]>\\000${7*7}",
                        "\\015\\012\")");
        assertThat(test).doesNotContain("fail(\"Replace");
        compile(Espresso.className(script), test);
    }

    @Test
    void the_permission_dialog_is_the_only_screen_of_another_app_that_is_exported() throws IOException {
        Evidence foreign = new Evidence("", true, List.of(new Evidence.Shot("", true, "")), "", List.of());
        Script allow = new Script(
                "a", "shop", "Lost", true, List.of(Event.tap(Selector.id("permission_allow_button"))), foreign);
        Script photo = new Script("b", "shop", "", false, List.of(Event.tap(Selector.id("shutter"))), foreign);

        String test = Espresso.of(allow, "AllowTest");

        assertThat(test).contains("By.res(", "fail(\"Replace this line with an assertion against: Lost\");");
        compile("AllowTest", test);
        assertThat(Maestro.of(allow)).contains("permission_allow", "assertTrue");
        assertThat(Script.permissionButton(Event.tap(Selector.id("permission_deny_and_dont_ask_again_button"))))
                .startsWith(".*:id/permission_deny_and_dont_ask_again");
        assertThatThrownBy(() -> Maestro.of(photo)).hasMessageContainingAll("step 1", "shutter", "another app");
    }

    @Test
    void a_maestro_flow_runs_no_text_as_script_or_pattern() throws IOException {
        String flow = Maestro.of(script("crash", SHARED + "- killProcess\n- rotate\n"));

        List<Object> documents = new ArrayList<>();
        new Yaml().loadAll(flow).forEach(documents::add);
        assertThat(documents.get(0)).isEqualTo(Map.of("appId", "com.example.shop"));
        List<Object> steps = new ArrayList<>((List<?>) documents.get(1));
        assertThat(steps)
                .containsSubsequence(
                        Map.of("longPressOn", Map.of("text", "1\\+1 \\(new\\)")),
                        Map.of("inputText", "$"),
                        Map.of("inputText", "{7*7} */ \\u000a \" @@CLASS@@ \u00e9"),
                        Map.of("setOrientation", "LANDSCAPE_LEFT"),
                        "killApp",
                        Map.of("setOrientation", "PORTRAIT"));
        assertThat(steps.toString()).doesNotContain("${");
    }

    @Test
    void each_step_that_cannot_be_expressed_is_named() throws IOException {
        Script script = script(
                "crash", "- back\n- killProcess\n- tap: {id: a, settle: false}\n- tap: {type: Button}\n- lowMemory\n");

        assertThatThrownBy(() -> Espresso.of(script, "SomeTest"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(
                        "step 2 (killProcess)", "step 3 (tap: {id: a, settle: false})", "step 5 (lowMemory)")
                .hasMessageNotContainingAny("step 1", "step 4");
        assertThatThrownBy(() -> Maestro.of(script))
                .hasMessageContainingAll("step 3", "step 4", "step 5")
                .hasMessageNotContaining("step 2");
    }

    @Test
    void a_swipe_from_the_edge_is_never_exported_as_an_ordinary_one() throws IOException {
        Script script = script("crash", "- swipe: {id: drawer, direction: right, from: edge}\n");

        String test = Espresso.of(script, "DrawerTest");

        assertThat(test).contains("GeneralLocation.CENTER_LEFT, GeneralLocation.CENTER_RIGHT");
        compile("DrawerTest", test);
        assertThatThrownBy(() -> Maestro.of(script)).hasMessageContainingAll("step 1", "not from its edge");
    }

    @Test
    void a_sequence_must_name_its_app() throws IOException {
        Path file = Files.writeString(folder.resolve("steps.yaml"), "app: \"${x}\"\nevents: [back]");

        assertThatThrownBy(() -> Script.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("does not name its app");
    }

    private Script script(String oracle, String events) throws IOException {
        String finding = "finding: {oracle: " + oracle + ", signature: s, title: "
                + Texts.quoted(Folders.HOSTILE + "\r\\u000a }") + "}\n";
        Files.writeString(folder.resolve("replay.yaml"), "app: com.example.shop\n" + finding + "events:\n" + events);
        return Script.read(folder);
    }

    /** Against Android 9 and the real libraries, which the build puts in a folder. */
    private void compile(String name, String source) throws IOException {
        List<String> classPath = new ArrayList<>();
        for (File library : new File("target/test-inputs").listFiles()) {
            if (library.getName().endsWith(".aar")) {
                try (ZipFile aar = new ZipFile(library)) {
                    Path jar = folder.resolve(library.getName() + ".jar");
                    Files.copy(aar.getInputStream(aar.getEntry("classes.jar")), jar);
                    classPath.add(jar.toString());
                }
            } else {
                classPath.add(library.toString());
            }
        }
        Path file = Files.writeString(folder.resolve(name + ".java"), source, StandardCharsets.US_ASCII);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int exit = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        errors,
                        "-proc:none",
                        "--release",
                        "8",
                        "-cp",
                        String.join(File.pathSeparator, classPath),
                        file.toString());
        assertThat(exit).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    }
}
