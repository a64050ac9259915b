package dev.fumble.report.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fumble.core.InputException;
import dev.fumble.report.internal.results.Bug;
import dev.fumble.report.internal.results.JsonFiles;
import dev.fumble.report.internal.suspects.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.dom4j.Document;
import org.dom4j.DocumentHelper;
import org.dom4j.Element;
import org.everit.json.schema.loader.SchemaLoader;
import org.json.JSONObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest {
    @TempDir
    Path out;

    @TempDir
    Path project;

    @Test
    void steps_give_the_environment_the_steps_with_pictures_the_trace_and_the_code() throws IOException {
        Folders folder = new Folders(out);
        folder.finding("crash-1");
        Files.writeString(
                Files.createDirectories(project.resolve("app/src/shop")).resolve("Cart.java"),
                "class Cart {\n  int total() {\n    return sum / count;\n  }\n}\n");

        folder.write(project);

        assertThat(out.resolve("findings/crash-1/steps.md"))
                .content()
                .containsSubsequence(
                        "# Crash: `Title of crash-1`",
                        "- App: `shop`",
                        "seed 7",
                        "1. Tap `Pay`.",
                        "   ![The screen before step 1](step-1.png)",
                        "2. Press Back.",
                        "The app crashed.",
                        Folders.STACK,
                        "1. `shop.Cart.total` at `Cart.java:3`: on the stack; in 2 passing runs",
                        ">    3      return sum / count;");
        JsonNode finding = JsonFiles.read(out.resolve("findings/crash-1/finding.json"), JsonNode.class);
        assertThat(finding.at("/suspects/0/method").asText()).isEqualTo("shop.Cart.total");
        assertThat(finding.at("/title").asText()).isEqualTo("Title of crash-1");
        assertThat(sarif().at("/results/0/locations/0/physicalLocation/artifactLocation/uri")
                        .asText())
                .endsWith("/app/src/shop/Cart.java");
    }

    @Test
    void a_finding_without_a_stack_shows_what_differs() throws IOException {
        Folders folder = new Folders(out);
        folder.finding("state-loss-1")
                .put("oracle", "state-loss")
                .put("stack", "")
                .putArray("differences")
                .add("name was Ada");
        for (String name : Bug.COMPARED) {
            Files.write(out.resolve("findings/state-loss-1").resolve(name), Folders.blank(4, 8));
        }

        folder.write();

        assertThat(out.resolve("findings/state-loss-1/steps.md"))
                .content()
                .containsSubsequence("# Lost state", "- `name was Ada`", "(expected.png)", "(actual.png)")
                .doesNotContain("```");
        assertThat(out.resolve("report.html"))
                .content()
                .contains("name was Ada", "alt=\"Expected\"", "alt=\"Actual\"")
                .doesNotContain("Stack trace");
    }

    @Test
    void only_confirmed_findings_that_are_neither_known_nor_ignored_fail() throws Exception {
        Folders folder = new Folders(out);
        folder.finding("crash-known").put("known", true);
        folder.finding("crash-ignored").put("ignored", "Will not fix");
        folder.finding("crash-flaky").put("status", "flaky").put("hits", 1);
        folder.finding("crash-new");

        folder.write();

        Element suite = junit().getRootElement();
        assertThat(Stream.of("tests", "failures", "errors", "skipped").map(suite::attributeValue))
                .containsExactly("5", "1", "0", "3");
        assertThat(suite.elements("testcase"))
                .filteredOn(test -> test.element("failure") != null)
                .singleElement()
                .satisfies(test -> assertThat(test.elementText("failure"))
                        .contains("crash-new", "\n2. Press Back.\n", "\tat shop.Cart.total"));
        JsonNode run = sarif();
        assertThat(run.get("results").findValuesAsText("level"))
                .containsExactly("error", "warning", "warning", "warning");
        assertThat(run.at("/results/0/locations/0/physicalLocation").toString())
                .contains("\"shop/Cart.java\"", "\"startLine\":3");
        assertThat(run.at("/results/1/baselineState").asText()).isEqualTo("unchanged");
        assertThat(run.at("/results/2/suppressions/0/justification").asText()).isEqualTo("Will not fix");
        assertThat(out.resolve("report.html"))
                .content()
                .contains("<h1>1 new finding</h1>", "1 flaky, 1 ignored, 1 known");

        folder.report.put("failOn", "flaky");
        folder.write();
        assertThat(junit().getRootElement().attributeValue("failures")).isEqualTo("2");
    }

    @Test
    void a_clean_campaign_is_one_passing_test_and_a_missed_gate_is_an_error() throws Exception {
        Folders folder = new Folders(out).covering("total");
        folder.write();
        assertThat(junit().getRootElement().elements("testcase"))
                .singleElement()
                .satisfies(test -> assertThat(test.elements()).isEmpty());
        assertThat(sarif().at("/invocations/0/executionSuccessful").asBoolean()).isTrue();
        assertThat(out.resolve("report.html"))
                .content()
                .contains("<h1>No confirmed findings</h1>")
                .containsSubsequence("Least covered", "Cart", "30", "25%");

        folder.report.putArray("gatesMissed").add("Till was never reached.");
        folder.write();

        assertThat(junit().getRootElement().element("testcase").element("error").attributeValue("message"))
                .isEqualTo("Till was never reached.");
        assertThat(sarif().at("/invocations/0/executionSuccessful").asBoolean()).isFalse();
        assertThat(out.resolve("report.html")).content().contains("<h1>Nothing proved</h1>", "Till was never reached.");
    }

    @Test
    void hostile_text_stays_text() throws Exception {
        new Folders(out).hostile().write();

        Element failure = junit().getRootElement().elements("testcase").get(1).element("failure");
        assertThat(failure.attributeValue("message")).isEqualTo(Folders.SHOWN);
        assertThat(failure.getText()).contains("Tap \u201c" + Folders.SHOWN);
        assertThat(sarif().at("/results/0/message/text").asText()).contains("</script>", "${{7*7}}", "\\[a\\](b)");
        for (String id : List.of("crash-hostile", "crash-ignored")) {
            String markdown = Files.readString(out.resolve("findings/" + id + "/steps.md"));
            String page = HtmlRenderer.builder()
                    .build()
                    .render(Parser.builder().build().parse(markdown));
            assertThat(page)
                    .contains(Folders.SHOWN
                            .replace("&", "&amp;")
                            .replace("<", "&lt;")
                            .replace(">", "&gt;")
                            .replace("\"", "&quot;"));
            assertThat(page.replaceAll("(?s)<code>[^<]*</code>", ""))
                    .doesNotContain("script", "onerror", "<b>", "<a", "\0", "`");
        }
    }

    @Test
    void the_steps_of_a_campaign_that_logged_in_say_so() {
        new Folders(out).hostile().write();

        assertThat(out.resolve("findings/crash-ignored/steps.md"))
                .content()
                .contains("clean install, and log in.", "--login SCRIPT");
    }

    @Test
    void pictures_of_other_steps_are_not_shown() throws IOException {
        Folders folder = new Folders(out);
        folder.finding("crash-1");
        Files.writeString(out.resolve("findings/crash-1/replay.yaml"), "events: [rotate]");

        folder.write();

        assertThat(out.resolve("findings/crash-1/steps.md"))
                .content()
                .contains("1. Rotate the device.")
                .doesNotContain(".png");
    }

    @Test
    void damaged_files_cost_only_themselves_and_a_lost_finding_is_named() throws IOException {
        Folders folder = new Folders(out);
        folder.finding("crash-1");
        folder.finding("crash-2");
        folder.save();
        Files.writeString(out.resolve("findings/crash-1/replay.yaml"), "events: [");
        Files.writeString(out.resolve("findings/crash-2/finding.json"), "");
        Files.writeString(out.resolve("exploration.json"), "{");

        Reports.write(out, List.of());

        for (String report : List.of("report.html", "junit.xml")) {
            assertThat(out.resolve(report)).content().contains("Title of crash-2", "The finding crash-1 is left out");
        }
    }

    @Test
    void the_page_of_a_running_campaign_links_its_pictures_and_the_last_holds_them() {
        Folders folder = new Folders(out);
        folder.finding("crash-1");
        folder.save();

        Reports.refresh(out, Sources.under(List.of()));
        assertThat(out.resolve("report.html"))
                .content()
                .contains("findings/crash-1/step-1.png")
                .doesNotContain("data:image/png");

        Reports.write(out, List.of());
        assertThat(out.resolve("report.html")).content().contains("data:image/png");
    }

    @Test
    void the_page_shows_the_warnings() {
        new Folders(out).save();
        ObjectNode report = JsonFiles.read(out.resolve("report.json"), ObjectNode.class);
        report.putArray("warnings").add("The search was <stuck>.");
        JsonFiles.write(out.resolve("report.json"), report);

        Reports.write(out, List.of());

        assertThat(out.resolve("report.html")).content().contains("The search was &lt;stuck&gt;.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format": 1, "app": {"pack                                       | is damaged
            {"format": 1}                                                     | is damaged
            {"format": 1, "app": {}, "findings": [null]}                      | is damaged
            {"format": 1, "app": {}, "findings": [{"id": "../elsewhere"}]}    | is not the id of a finding
            {"format": 2}                                                     | Upgrade
            []                                                                | was not written by Fumble
            """)
    void a_bad_report_is_refused_by_name(String json, String message) throws IOException {
        Files.writeString(out.resolve("report.json"), json);

        assertThatThrownBy(() -> Reports.write(out, List.of()))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("report.json", message);
    }

    /** Valid by Surefire's schema. */
    private Document junit() throws Exception {
        try (ZipFile site = new ZipFile("target/test-inputs/maven-surefire-plugin-site-source.zip")) {
            InputStream schema = site.getInputStream(site.getEntry("resources/xsd/surefire-test-report.xsd"));
            SchemaFactory.newDefaultInstance()
                    .newSchema(new StreamSource(schema))
                    .newValidator()
                    .validate(new StreamSource(out.resolve("junit.xml").toFile()));
        }
        return DocumentHelper.parseText(Files.readString(out.resolve("junit.xml")));
    }

    /** The one run of a log that is valid by SARIF's schema. */
    private JsonNode sarif() throws IOException {
        String text = Files.readString(out.resolve("findings.sarif"));
        try (InputStream in = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
            SchemaLoader.builder()
                    .schemaJson(new JSONObject(new String(in.readAllBytes(), StandardCharsets.UTF_8)))
                    .schemaClient(address -> {
                        throw new AssertionError("The schema should need no other: " + address);
                    })
                    .build()
                    .load()
                    .build()
                    .validate(new JSONObject(text));
        }
        return new ObjectMapper().readTree(text).at("/runs/0");
    }
}
