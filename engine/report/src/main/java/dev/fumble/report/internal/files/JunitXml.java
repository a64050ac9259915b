package dev.fumble.report.internal.files;

import dev.fumble.core.internal.text.Texts;
import dev.fumble.report.internal.results.Bug;
import dev.fumble.report.internal.results.Outline;
import dev.fumble.report.internal.results.Results;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import org.dom4j.Document;
import org.dom4j.DocumentHelper;
import org.dom4j.Element;
import org.dom4j.io.OutputFormat;
import org.dom4j.io.XMLWriter;

/** A campaign in Surefire's format: one test for the campaign itself, and one for each finding. */
public final class JunitXml {
    private JunitXml() {}

    public static String of(Results results) {
        Outline outline = results.outline();
        String app = Texts.line(outline.app().packageName());
        String seconds = String.format(Locale.ROOT, "%.1f", outline.seconds());
        long failing = results.bugs().stream().filter(Bug::fails).count();
        List<String> doubts = results.doubts();

        Document document = DocumentHelper.createDocument();
        Element suite = document.addElement("testsuite")
                .addAttribute("name", "fumble." + app)
                .addAttribute("time", seconds)
                .addAttribute("tests", Integer.toString(1 + results.bugs().size()))
                .addAttribute("failures", Long.toString(failing))
                .addAttribute("errors", doubts.isEmpty() ? "0" : "1")
                .addAttribute("skipped", Long.toString(results.bugs().size() - failing));
        Element properties = suite.addElement("properties");
        property(properties, "device", results.device());
        property(properties, "seed", Long.toString(outline.seed()));
        property(properties, "sha256", outline.app().sha256());
        outline.coverage()
                .forEach((metric, figure) -> property(
                        properties,
                        "coverage." + metric,
                        figure.covered() + (figure.total() == 0 ? "" : "/" + figure.total())));

        // With no test at all, a clean campaign would look to CI like one that never ran.
        Element campaign = test(suite, app, "campaign", seconds);
        if (!doubts.isEmpty()) {
            campaign.addElement("error")
                    .addAttribute("type", "inconclusive")
                    .addAttribute("message", Texts.line(String.join(" ", doubts)));
        }
        results.bugs().forEach(bug -> finding(suite, app, results, bug));
        return text(document);
    }

    private static void finding(Element suite, String app, Results results, Bug bug) {
        Outline.Entry entry = bug.entry();
        Element test = test(suite, app + "." + entry.oracle(), entry.title() + " [" + entry.id() + "]", "0");
        String details = (Account.of(results, bug) + "\n\n" + Texts.block(entry.stack())).stripTrailing();
        if (bug.fails()) {
            test.addElement("failure")
                    .addAttribute("type", Texts.line(entry.oracle()))
                    .addAttribute("message", Texts.line(entry.title()))
                    .addText(details);
        } else {
            test.addElement("skipped").addAttribute("message", Texts.line(bug.standing()));
            test.addElement("system-out").addText(details);
        }
    }

    private static Element test(Element suite, String className, String name, String seconds) {
        return suite.addElement("testcase")
                .addAttribute("classname", Texts.line(className))
                .addAttribute("name", Texts.line(name))
                .addAttribute("time", seconds);
    }

    private static void property(Element properties, String name, String value) {
        properties
                .addElement("property")
                .addAttribute("name", Texts.line(name))
                .addAttribute("value", Texts.line(value));
    }

    private static String text(Document document) {
        StringWriter text = new StringWriter();
        try {
            new XMLWriter(text, new OutputFormat("  ", true)).write(document);
        } catch (IOException e) {
            throw new IllegalStateException("A string can always be written", e);
        }
        return text.toString();
    }
}
