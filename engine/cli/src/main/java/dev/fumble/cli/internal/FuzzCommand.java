package dev.fumble.cli.internal;

import dev.fumble.Fumble;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The campaign itself. */
@Command(
        name = "fuzz",
        customSynopsis = {"fuzz --apk FILE [OPTIONS]", "       fuzz COMMAND [OPTIONS]"},
        description = "Fuzzes an Android app, and hands back each crash as a few steps that replay.%n",
        mixinStandardHelpOptions = true,
        versionProvider = FuzzCommand.Version.class,
        sortOptions = false,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            " 0:Nothing new.",
            "77:A confirmed finding that is not known or ignored, or a replay that fails.",
            " 3:The run proves nothing: a replay cannot be followed, or a gate was missed.",
            " 2:Bad usage or input.",
            " 1:Fumble or the device failed, or the app never started."
        })
final class FuzzCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    AppFlags app = new AppFlags();

    @Mixin
    SearchFlags search = new SearchFlags();

    @Mixin
    DeviceFlags device = new DeviceFlags();

    FuzzCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        Fumble fumble = device.fuzz(app, terminal);
        search.applyTo(fumble);
        return CampaignRunner.run(fumble, device.forReplay(app), terminal);
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Version.class.getPackage().getImplementationVersion();
            return new String[] {"Fumble " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
