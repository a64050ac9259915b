package dev.fumble.report.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.store.AtomicFiles;
import dev.fumble.core.screen.Selector;
import dev.fumble.report.internal.picture.Picture;
import dev.fumble.report.internal.results.Evidence;
import dev.fumble.report.internal.results.Exploration;
import dev.fumble.report.internal.results.JsonFiles;
import dev.fumble.report.internal.results.Suspect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes output folders as a campaign would leave them. */
public final class Folders {
    /** Would end or start something in HTML, XML, Markdown, Java, YAML, a template or a terminal. */
    public static final String HOSTILE = "</script><img src=x onerror=alert(1)>]]>\0${7*7}\"'&amp;`*[a](b)\033\ud800";

    /** The same, as a reader should see it. */
    public static final String SHOWN =
            "</script><img src=x onerror=alert(1)>]]>\\u0000${7*7}\"'&amp;`*[a](b)\\u001b\\ud800";

    public static final String STACK = """
            java.lang.IllegalStateException: wrapped
            \tat android.view.View.performClick(View.java:1)
            Caused by: java.lang.ArithmeticException: divide by zero
            \tat shop.Cart.total(Cart.java:3)
            \tat shop.Till.pay(Till.java:20)
            """;

    public static final Suspect TOTAL = new Suspect("shop.Cart.total", "Cart.java", List.of(3), 0.9, true, 2);

    public final Path path;
    public final ObjectNode report = JsonFiles.object();

    public Folders(Path path) {
        this.path = path;
        report.putObject("app").put("package", "shop").put("sha256", "build-1");
        report.put("device", "embedded")
                .put("seed", 7)
                .put("stopReason", "budget")
                .put("seconds", 61.5)
                .put("events", 1200)
                .put("runs", 40)
                .put("screens", 3);
        report.putObject("coverage").putObject("method").put("covered", 30).put("total", 40);
    }

    /** Adds a confirmed crash with a picture for each step, and returns its entry for the test to change. */
    public ObjectNode finding(
            String id, String title, List<Suspect> suspects, IntFunction<byte[]> pictures, Event... events) {
        Path home = path.resolve("findings").resolve(id);
        Sequence sequence = Sequence.of(events);
        AtomicFiles.write(home.resolve("replay.yaml"), sequence.toYaml());
        List<Evidence.Shot> shots = new ArrayList<>();
        for (int i = 0; i < events.length; i++) {
            String name = "step-" + (i + 1) + ".png";
            byte[] png = pictures.apply(i);
            AtomicFiles.write(home.resolve(name), file -> Files.write(file, png));
            shots.add(new Evidence.Shot("", false, name));
        }
        JsonFiles.write(
                home.resolve(Evidence.FILE),
                new Evidence(Evidence.keyOf(sequence, "build-1"), true, shots, "", suspects));
        ObjectNode entry = report.withArray("findings")
                .addObject()
                .put("id", id)
                .put("oracle", "crash")
                .put("status", "confirmed")
                .put("title", title)
                .put("stack", STACK)
                .put("hits", 3)
                .put("tries", 3);
        JsonFiles.write(home.resolve("finding.json"), entry);
        return entry;
    }

    public ObjectNode finding(String id) {
        return finding(
                id,
                "Title of " + id,
                List.of(TOTAL),
                step -> blank(36, 72),
                Event.tap(Selector.text("Pay")),
                Event.back());
    }

    /** Puts the hostile text into every place that text can come from. */
    public Folders hostile() {
        ((ObjectNode) report.get("app")).put("package", HOSTILE);
        finding(
                        "crash-hostile",
                        HOSTILE,
                        List.of(new Suspect(HOSTILE, HOSTILE, List.of(1), 0.5, false, 0)),
                        step -> blank(36, 72),
                        Event.type(Selector.id("name"), HOSTILE),
                        Event.tap(Selector.text(HOSTILE)))
                .put("stack", "```\n" + HOSTILE + "\n````\n<b>")
                .putArray("differences")
                .add(HOSTILE);
        finding("crash-ignored").put("ignored", HOSTILE);
        report.withArray("gatesMissed").add(HOSTILE);
        report.withArray("limitations")
                .addObject()
                .put("title", HOSTILE)
                .put("remedy", HOSTILE)
                .put("example", HOSTILE);
        report.withArray("strategies")
                .addObject()
                .put("name", HOSTILE)
                .put("events", 900)
                .put("discoveries", 12);
        report.withArray("metrics")
                .addObject()
                .put("name", HOSTILE)
                .put("runs", 30)
                .put("discoveries", 5);
        report.withObjectProperty("coverage").putObject(SHOWN).put("covered", 4);
        JsonFiles.write(
                path.resolve(Exploration.FILE),
                new Exploration(
                        28,
                        true,
                        List.of(
                                new Exploration.Sample(1, Map.of(SHOWN, 2, "method", 10)),
                                new Exploration.Sample(61.5, Map.of(SHOWN, 4, "method", 30))),
                        List.of(
                                new Exploration.Place(HOSTILE, "activity", "", 9, -1, "Open the app", ""),
                                new Exploration.Place("shop.Till", HOSTILE, HOSTILE, 2, 0, HOSTILE, "../report.json")),
                        List.of("shop.Till"),
                        List.of(HOSTILE)));
        return this;
    }

    /** Writes {@code jacoco.xml} for one class, in which these methods ran and one more did not. */
    public Folders covering(String... methods) {
        String counter = "<counter type=\"INSTRUCTION\" missed=\"%d\" covered=\"%d\"/>";
        String ran = Stream.of(methods)
                .map(name -> "<method name=\"" + name + "\" desc=\"()V\">" + counter.formatted(0, 10) + "</method>")
                .collect(Collectors.joining());
        AtomicFiles.write(
                path.resolve("jacoco.xml"),
                "<!DOCTYPE report PUBLIC \"-//JACOCO//DTD Report 1.1//EN\" \"report.dtd\"><report><package name=\"shop\"><class name=\"shop/Cart\">"
                        + ran + "<method name=\"unused\" desc=\"()V\">" + counter.formatted(30, 0) + "</method>"
                        + counter.formatted(30, 10 * methods.length) + "</class></package></report>");
        return this;
    }

    public Path save() {
        JsonFiles.write(path.resolve("report.json"), report);
        return path;
    }

    /** Saves the folder, and writes its reports. */
    public Path write(Path... sources) {
        Reports.write(save(), List.of(sources));
        return path;
    }

    public static byte[] blank(int width, int height) {
        int[] white = new int[width * height];
        Arrays.fill(white, 0xffffff);
        return new Picture(width, height, white).encode();
    }
}
