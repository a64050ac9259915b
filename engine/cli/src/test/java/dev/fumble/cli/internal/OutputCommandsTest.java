package dev.fumble.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that read an output folder. None starts a device. */
class OutputCommandsTest {
    @TempDir
    Path folder;

    @Test
    void report_writes_the_page_from_the_folder_alone() throws IOException {
        Path out = campaign("out", "save");

        assertThat(Fuzz.run("report", out).expect(Exit.CLEAN).out()).contains("report.html");

        assertThat(out.resolve("report.html")).content().contains("1 confirmed finding", "Press Back");
        assertThat(Fuzz.run("report", folder).expect(Exit.BAD_INPUT).err()).contains("holds no report.json");
        assertThat(Fuzz.run("report", out, "--sources", folder.resolve("gone"))
                        .expect(Exit.BAD_INPUT)
                        .err())
                .contains("gone", "not a folder");
    }

    @Test
    void export_names_the_class_after_its_file_and_replaces_nothing() throws IOException {
        Path finding = campaign("out", "save").resolve("findings/crash-save");
        Path test = folder.resolve("SaveTest.java");

        Fuzz.run("export", "--to", "Espresso", finding, "--out", test).expect(Exit.CLEAN);

        assertThat(test).content().contains("class SaveTest", "id(\"save\")");
        assertThat(Fuzz.run("export", "--to", "espresso", finding, "--out", test)
                        .expect(Exit.BAD_INPUT)
                        .err())
                .contains("already exists");
        assertThat(Fuzz.run("export", "--to", "maestro", finding)
                        .expect(Exit.CLEAN)
                        .out())
                .startsWith("appId: \"shop\"")
                .contains("- back");
        assertThat(Fuzz.run("export", "--to", "appium", finding)
                        .expect(Exit.BAD_INPUT)
                        .err())
                .contains("espresso, maestro");
    }

    @Test
    void compare_lists_what_only_one_run_has() throws IOException {
        Path first = campaign("a", "save");
        Path second = campaign("b", "load");

        String table = Fuzz.run("compare", first, second).expect(Exit.CLEAN).out();

        assertThat(table)
                .containsSubsequence(
                        "1 (1 alone)",
                        "2  " + first + " + " + second,
                        "only " + first,
                        "shop.Cart.save()V",
                        "crash-save",
                        "only " + second,
                        "shop.Cart.load()V");
    }

    /** A folder in which one method ran, and crashed. */
    private Path campaign(String name, String method) throws IOException {
        Path out = folder.resolve(name);
        Path finding = Files.createDirectories(out.resolve("findings/crash-" + method));
        Files.writeString(finding.resolve("replay.yaml"), "app: shop\nevents: [{tap: {id: " + method + "}}, back]");
        Files.writeString(out.resolve("report.json"), """
                {"format": 1, "app": {"package": "shop"}, "events": 9,
                 "findings": [{"id": "crash-%s", "oracle": "crash", "status": "confirmed"}]}""".formatted(method));
        Files.writeString(out.resolve("exploration.json"), "{\"format\": 1}");
        Files.writeString(out.resolve("jacoco.xml"), """
                <class name="shop/Cart"><method name="%s" desc="()V">
                <counter type="INSTRUCTION" missed="0" covered="1"/></method></class>""".formatted(method));
        return out;
    }
}
