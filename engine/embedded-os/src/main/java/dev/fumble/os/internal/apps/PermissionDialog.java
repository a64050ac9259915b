package dev.fumble.os.internal.apps;

import android.content.Intent;
import android.content.pm.PackageManager;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.pm.Permissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The dialog that asks the user for runtime permissions. One answer covers all that a request names. */
final class PermissionDialog {
    private static final String NAMES = "android.content.pm.extra.REQUEST_PERMISSIONS_NAMES";
    private static final String RESULTS = "android.content.pm.extra.REQUEST_PERMISSIONS_RESULTS";

    private final Permissions permissions;
    private final String[] names;
    private final List<String> open;

    private PermissionDialog(Permissions permissions, String[] names) {
        this.permissions = permissions;
        this.names = names;
        Arrays.stream(names)
                .filter(name -> name != null && permissions.canAskFor(name) && permissions.hasGroupOf(name))
                .forEach(name -> permissions.answer(name, true));
        open = Arrays.stream(names)
                .filter(Objects::nonNull)
                .filter(name -> permissions.canAskFor(name) && !permissions.isRefusedForGood(name))
                .toList();
    }

    static StandIn of(Phone phone, Intent request) {
        PermissionDialog dialog =
                new PermissionDialog(phone.service(Permissions.class), request.getStringArrayExtra(NAMES));
        List<StandIn.Choice> choices = new ArrayList<>(List.of(
                new StandIn.Choice("permission_allow_button", "Allow", () -> dialog.answer(true)),
                new StandIn.Choice("permission_deny_button", "Deny", () -> dialog.answer(false))));
        if (dialog.open.stream().anyMatch(dialog.permissions::needsRationale)) {
            choices.add(new StandIn.Choice(
                    "permission_deny_and_dont_ask_again_button", "Deny and don't ask again", dialog::refuseForGood));
        }
        String title = "Allow " + String.join(", ", dialog.open).replace("android.permission.", "") + "?";
        return new StandIn(title, true, dialog.open.isEmpty() ? List.of() : choices, () -> dialog.answer(false));
    }

    /** Android offers this only for a permission that was refused before. */
    private StandIn.Result refuseForGood() {
        open.stream().filter(permissions::needsRationale).toList().forEach(permissions::refuseForGood);
        return answer(false);
    }

    private StandIn.Result answer(boolean allowed) {
        open.forEach(name -> permissions.answer(name, allowed));
        int[] results = Arrays.stream(names)
                .mapToInt(name -> name != null && permissions.isGranted(name)
                        ? PackageManager.PERMISSION_GRANTED
                        : PackageManager.PERMISSION_DENIED)
                .toArray();
        return StandIn.Result.ok(new Intent().putExtra(NAMES, names).putExtra(RESULTS, results));
    }
}
