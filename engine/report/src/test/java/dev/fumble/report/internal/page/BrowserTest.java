package dev.fumble.report.internal.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Selector;
import dev.fumble.report.internal.Folders;
import dev.fumble.report.internal.picture.Picture;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** The page in headless Chromium. The tests share one browser. */
class BrowserTest {
    private static ChromeDriver started;

    @TempDir
    Path out;

    @AfterAll
    static void quit() {
        if (started != null) {
            started.quit();
        }
    }

    @Test
    void hostile_text_stays_text_and_the_page_needs_nothing_else(@TempDir Path elsewhere) throws IOException {
        new Folders(out).hostile().covering("total").write();

        ChromeDriver page = open(Files.copy(out.resolve("report.html"), elsewhere.resolve("alone.html")), 1280);

        assertThat(page.getTitle()).contains(Folders.SHOWN);
        for (String part : List.of(
                ".verdict .app",
                ".doubt",
                ".finding h3",
                ".film",
                ".differences",
                ".suspects",
                ".finding pre",
                ".charts",
                ".map",
                ".names",
                "#search",
                ".limit")) {
            assertThat(page.findElement(By.cssSelector(part)).getDomProperty("textContent"))
                    .as(part)
                    .containsAnyOf(Folders.SHOWN, Folders.SHOWN.substring(9));
        }
        assertThat(page.findElements(By.tagName("script"))).hasSize(1);
        assertThat(page.findElements(By.cssSelector("[onerror], img:not([src^='data:image/png'])")))
                .isEmpty();
        assertThat(
                        page.executeAsyncScript(
                                "Promise.all([...document.images].map(i => { i.loading = 'eager'; return i.decode(); })).then(all => arguments[0](all.length))"))
                .isEqualTo(4L);
        assertThat(page.findElements(By.cssSelector("#ways path"))).hasSize(1);
        assertThat(page.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    }

    @Test
    void it_fits_a_phone_and_follows_the_colour_scheme() {
        ChromeDriver page =
                open(new Folders(out).hostile().covering("total").write().resolve("report.html"), 360);
        assertThat(page.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(360L);
        String light = background(page);

        page.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        assertThat(background(page)).isNotEqualTo(light);

        page.findElement(By.id("theme")).sendKeys(Keys.ENTER);
        assertThat(background(page)).isEqualTo(light);
    }

    @Test
    void the_keyboard_enlarges_a_picture_and_opens_the_trace() {
        Folders folder = new Folders(out);
        folder.finding("crash-1");
        ChromeDriver page = open(folder.write().resolve("report.html"), 1280);

        tabTo(page, "button.shot").sendKeys(Keys.ENTER);
        assertThat(page.findElement(By.cssSelector("dialog[open] img")).getDomAttribute("alt"))
                .isEqualTo("The screen before step 1");
        new Actions(page).sendKeys(Keys.ESCAPE).perform();
        tabTo(page, "summary").sendKeys(Keys.ENTER);

        assertThat(page.findElement(By.cssSelector(".finding pre")).getText()).contains("divide by zero");
    }

    @Test
    void two_hundred_findings_stay_under_25_megabytes_and_can_be_filtered() throws IOException {
        // Noise, which is larger than any real screen of this size.
        byte[] heavy =
                new Picture(120, 240, new Random(1).ints(120 * 240, 0, 1 << 24).toArray()).encode();
        Event[] steps = Collections.nCopies(7, Event.tap(Selector.text("Pay"))).toArray(Event[]::new);
        Folders folder = new Folders(out);
        for (int i = 0; i < 200; i++) {
            folder.finding(
                            "crash-" + i,
                            "Fault <" + i + ">",
                            Collections.nCopies(10, Folders.TOTAL),
                            step -> heavy,
                            steps)
                    .put("stack", Folders.STACK.repeat(100));
        }
        Path file = folder.write().resolve("report.html");
        assertThat(200L * 7 * heavy.length).isGreaterThan(25_000_000);
        assertThat(Files.size(file)).isLessThan(25_000_000);

        ChromeDriver page = open(file, 1280);
        page.findElement(By.id("filter")).sendKeys("<199>");

        assertThat(page.findElement(By.id("shown")).getText()).isEqualTo("1 of 200");
        assertThat(
                        page.executeAsyncScript(
                                "const i = document.querySelector('.finding:not([hidden]) img'); i.loading = 'eager'; i.decode().then(() => arguments[0](i.getAttribute('src')))"))
                .isEqualTo("findings/crash-199/step-1.png");
    }

    private static WebElement tabTo(ChromeDriver page, String selector) {
        WebElement wanted = page.findElement(By.cssSelector(selector));
        for (int presses = 0; presses < 20 && !page.switchTo().activeElement().equals(wanted); presses++) {
            new Actions(page).sendKeys(Keys.TAB).perform();
        }
        assertThat(page.switchTo().activeElement()).isEqualTo(wanted);
        return wanted;
    }

    private static String background(ChromeDriver page) {
        return page.findElement(By.tagName("body")).getCssValue("background-color");
    }

    private static ChromeDriver open(Path file, int width) {
        if (started == null) {
            ChromeOptions options = new ChromeOptions().setBinary(program("chromium"));
            options.addArguments(
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-sync",
                    "--hide-scrollbars",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-dev-shm-usage",
                    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost");
            if (System.getProperty("user.name").equals("root")) {
                options.addArguments("--no-sandbox");
            }
            options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "WARNING"));
            started = new ChromeDriver(
                    new ChromeDriverService.Builder()
                            .usingDriverExecutable(program("chromedriver"))
                            .build(),
                    options);
        }
        started.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        started.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "light"))));
        started.get(file.toUri().toString());
        return started;
    }

    private static File program(String name) {
        Optional<File> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
        assumeTrue(found.isPresent() || Boolean.getBoolean("fumble.requireTools"), "needs " + name);
        return found.orElseThrow(() -> new AssertionError("needs " + name));
    }
}
