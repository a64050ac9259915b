package dev.fumble.os.internal.am;

import android.app.DownloadManager;
import android.content.IntentFilter;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.pm.InstalledApp;
import dev.fumble.os.internal.util.Api;
import java.util.List;
import java.util.stream.IntStream;

/** From Android 14, an app that listens for what any app may send must say whether it wants that. */
final class ReceiverRules {
    private static final int EXPORTED = 2;
    private static final int NOT_EXPORTED = 4;

    /** Which actions only the system may send depends on the phone's own apps. In doubt, these are taken to be such. */
    private static final List<String> OF_THE_SYSTEM = List.of("android.", "com.android.", "com.google.");

    private ReceiverRules() {}

    static void check(InstalledApp app, IntentFilter filter, int flags) {
        if (Api.atLeast(34)
                && app.targetSdk() >= 34
                && (flags & (EXPORTED | NOT_EXPORTED)) == 0
                && IntStream.range(0, filter.countActions())
                        .mapToObj(filter::getAction)
                        .anyMatch(ReceiverRules::isOpenToAll)) {
            throw Refusal.of(new SecurityException(app.packageName()
                    + ": One of RECEIVER_EXPORTED or RECEIVER_NOT_EXPORTED should be specified when a receiver isn't "
                    + "being registered exclusively for system broadcasts"));
        }
    }

    private static boolean isOpenToAll(String action) {
        return action.equals(DownloadManager.ACTION_DOWNLOAD_COMPLETE)
                || OF_THE_SYSTEM.stream().noneMatch(action::startsWith);
    }
}
