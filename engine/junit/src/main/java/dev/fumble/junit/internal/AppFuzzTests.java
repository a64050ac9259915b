package dev.fumble.junit.internal;

import dev.fumble.Fumble;
import dev.fumble.Recheck;
import dev.fumble.Report;
import dev.fumble.core.InputException;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.internal.ci.Reproducer;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.report.Replay;
import dev.fumble.junit.AppFuzzTest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Makes the tests of an {@link AppFuzzTest}. */
public final class AppFuzzTests implements TestTemplateInvocationContextProvider {
    private static final String FUZZ = "fumble.fuzz";
    private static final String APK = "fumble.apk";

    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return AnnotationSupport.isAnnotated(context.getTestMethod(), AppFuzzTest.class);
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        AppFuzzTest test = AnnotationSupport.findAnnotation(context.getTestMethod(), AppFuzzTest.class)
                .orElseThrow();
        Path apk = Path.of(Optional.of(test.apk())
                .filter(path -> !path.isEmpty())
                .or(() -> context.getConfigurationParameter(APK))
                .orElseThrow(
                        () -> new InputException("Name the app with @AppFuzzTest(apk = ...) or -D" + APK + "=...")));
        Path findings = Path.of(test.findings());
        List<Reproducer> saved = Reproducer.under(findings);
        if (fuzzes(context)) {
            String name = context.getRequiredTestClass().getName() + "."
                    + context.getRequiredTestMethod().getName();
            Fumble fumble = Fumble.fuzz(apk).baseline(findings).out(Path.of(test.out(), name));
            return Stream.of(
                    new AppTest("fuzzing finds nothing new", fumble, () -> expectNothingNew(fumble.run(), findings)));
        }
        if (saved.isEmpty()) {
            // JUnit refuses a template without tests, and this shows that the set-up works before the first finding.
            Fumble fumble = Fumble.fuzz(apk);
            return Stream.of(
                    new AppTest("the app starts", fumble, () -> expectPassed(fumble.replay(Sequence.of()), apk)));
        }
        return saved.stream().map(one -> {
            Fumble fumble = Fumble.fuzz(apk);
            Path home = Objects.requireNonNull(one.path().getParent());
            String name = Texts.line(home.getFileName() + ": " + one.finding().title());
            return new AppTest(name, fumble, () -> fumble.regress(home).forEach(AppFuzzTests::expectFixed));
        });
    }

    private static boolean fuzzes(ExtensionContext context) {
        String value = context.getConfigurationParameter(FUZZ).orElse("false");
        if (!value.matches("(?i)true|false")) {
            throw new InputException(Texts.unknown("value of " + FUZZ, value, List.of("true", "false")));
        }
        return Boolean.parseBoolean(value);
    }

    private static void expectFixed(Recheck result) {
        if (result.replay().verdict() != Replay.Verdict.PASSED) {
            result.ignoreReason().ifPresent(reason -> Assumptions.abort("Ignored: " + reason));
        }
        expectPassed(result.replay(), result.file());
    }

    private static void expectPassed(Replay replay, Path source) {
        if (replay.verdict() != Replay.Verdict.PASSED) {
            String stack =
                    replay.findings().stream().findFirst().map(Finding::stack).orElse("");
            Assertions.fail(Texts.block(String.join("\n", replay.explanation(), source.toString(), stack)
                    .strip()));
        }
    }

    private static void expectNothingNew(Report report, Path findings) {
        List<String> problems = new ArrayList<>();
        report.newFindings().forEach(finding -> problems.add(finding.title() + "\n  " + finding.replay()));
        if (!problems.isEmpty()) {
            problems.add("To make a finding a test, copy its folder into " + findings + ".");
        }
        problems.addAll(report.gatesMissed());
        if (report.events() == 0) {
            problems.add("The campaign performed no event, so it proves nothing.");
        }
        if (!problems.isEmpty()) {
            Assertions.fail(Texts.block(String.join("\n", problems)));
        }
    }
}
