package dev.fumble.os.internal.pm;

import android.content.pm.PackageManager;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.KeepsAppData;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SavedApp;
import dev.fumble.os.internal.storage.Storage;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Tables;
import java.io.IOException;
import java.io.ObjectOutput;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Which permissions the app holds. Those that Android asks the user about start out not granted. */
@Serves({"IActivityManager", "IPackageManager", "IPermissionManager"})
public final class Permissions implements KeepsAppData {
    private static final String PREFIX = "android.permission.";

    /** The runtime permissions, each with the first of its group. */
    private static final Map<String, String> GROUPS = new HashMap<>();

    /** Those that the user grants on a screen of Settings, each with the first target that has to ask. */
    private static final Map<String, Integer> SPECIAL = Map.of(
            PREFIX + "SYSTEM_ALERT_WINDOW", 23,
            PREFIX + "WRITE_SETTINGS", 23,
            PREFIX + "REQUEST_INSTALL_PACKAGES", 0,
            PREFIX + "PACKAGE_USAGE_STATS", 0,
            PREFIX + "MANAGE_EXTERNAL_STORAGE", 0);

    /** Asking for the first gives the second too. */
    private static final Map<String, String> IMPLIED_BY = Map.of(
            PREFIX + "READ_EXTERNAL_STORAGE", PREFIX + "WRITE_EXTERNAL_STORAGE",
            PREFIX + "ACCESS_COARSE_LOCATION", PREFIX + "ACCESS_FINE_LOCATION");

    static {
        for (String line : Tables.lines(Permissions.class, "runtime-permissions.txt")) {
            String[] group = line.split("\\s+");
            Arrays.stream(group).forEach(name -> GROUPS.put(PREFIX + name, PREFIX + group[0]));
        }
    }

    private final Phone phone;
    private final InstalledApp app;
    private final Map<String, Boolean> answers = new HashMap<>();
    private final Set<String> groupsRefusedForGood = new HashSet<>();

    Permissions(Phone phone) {
        this.phone = phone;
        app = phone.app();
    }

    public boolean isGranted(String permission) {
        String stronger = IMPLIED_BY.get(permission);
        if (stronger != null && isGranted(stronger)) {
            return true;
        }
        // Before Android 8, the user's consent to one permission gave the app the rest of its group.
        boolean allowed = answers.getOrDefault(permission, false) || (app.targetSdk() < 26 && hasGroupOf(permission));
        return requests(permission) && (allowed || !needsConsent(permission));
    }

    private boolean requests(String permission) {
        String stronger = IMPLIED_BY.get(permission);
        return app.requests(permission) || (stronger != null && app.requests(stronger));
    }

    /** Whether a request for it could succeed. */
    public boolean canAskFor(String permission) {
        boolean retired = Api.atLeast(35) && app.targetSdk() >= 33 && permission.endsWith("_EXTERNAL_STORAGE");
        return GROUPS.containsKey(permission) && !retired && requests(permission) && !isGranted(permission);
    }

    /** Whether the user has allowed a permission of the same group, so that Android would not ask again. */
    public boolean hasGroupOf(String permission) {
        String group = GROUPS.get(permission);
        return group != null
                && answers.entrySet().stream()
                        .anyMatch(answer -> answer.getValue() && group.equals(GROUPS.get(answer.getKey())));
    }

    /** Records the user's choice, from the dialog or from Settings. */
    public void answer(String permission, boolean allowed) {
        answers.put(permission, allowed);
        if (allowed) {
            groupsRefusedForGood.remove(groupOf(permission));
        }
        phone.service(Storage.class).updateAccess();
    }

    /** After this, only Settings can grant its group. */
    public void refuseForGood(String permission) {
        groupsRefusedForGood.add(groupOf(permission));
    }

    public boolean isRefusedForGood(String permission) {
        return groupsRefusedForGood.contains(groupOf(permission));
    }

    /** Whether the user has refused it, and may be asked again. */
    public boolean needsRationale(String permission) {
        return Boolean.FALSE.equals(answers.get(permission)) && !isRefusedForGood(permission);
    }

    private static String groupOf(String permission) {
        return GROUPS.getOrDefault(permission, permission);
    }

    /** Whether Settings could take it away. An app from before Android 6 would be told that it still has it. */
    public boolean canRevoke(String permission) {
        return GROUPS.containsKey(permission) && needsConsent(permission) && isGranted(permission);
    }

    /** Settings has one switch for each group. */
    public void revokeGroupOf(String permission) {
        GROUPS.keySet().stream()
                .filter(name -> Objects.equals(GROUPS.get(name), GROUPS.get(permission)) && requests(name))
                .forEach(name -> answer(name, false));
    }

    /** Switches on every runtime permission on the app's page in Settings. */
    public void allowAll() {
        GROUPS.keySet().stream().filter(this::canAskFor).toList().forEach(name -> answer(name, true));
    }

    /** Throws what a system service throws at a caller that holds none of these permissions. */
    public void require(String... anyOf) {
        if (Arrays.stream(anyOf).noneMatch(this::isGranted)) {
            throw Refusal.of(new SecurityException("Neither user %d nor current process has %s."
                    .formatted(Phone.APP_UID, String.join(" or ", anyOf))));
        }
    }

    @Override
    public void save(ObjectOutput out) throws IOException {
        out.writeObject(answers);
        out.writeObject(groupsRefusedForGood);
    }

    @Override
    public void restore(SavedApp.Input in) throws IOException {
        in.<Map<String, Boolean>>next().forEach(this::answer);
        groupsRefusedForGood.addAll(in.<Set<String>>next());
    }

    static boolean isSpecial(String permission) {
        return SPECIAL.containsKey(permission);
    }

    private boolean needsConsent(String permission) {
        int firstTarget = GROUPS.containsKey(permission) ? 23 : SPECIAL.getOrDefault(permission, Integer.MAX_VALUE);
        return app.targetSdk() >= firstTarget;
    }

    @Answers({"checkPermission", "checkPermissionWithToken", "checkPermissionForDevice", "checkUidPermission"})
    int check(Call call) {
        // The permission manager names the package first, and the others name the permission first.
        String first = String.valueOf(call.optional(String.class));
        String permission = first.equals(app.packageName()) ? String.valueOf(call.optional(String.class, 1)) : first;
        return isGranted(permission) ? PackageManager.PERMISSION_GRANTED : PackageManager.PERMISSION_DENIED;
    }

    @Answers
    boolean canRequestPackageInstalls() {
        return isGranted(PREFIX + "REQUEST_INSTALL_PACKAGES");
    }

    @Answers
    boolean shouldShowRequestPermissionRationale(Call call) {
        return Stream.of(call.optional(String.class, 0), call.optional(String.class, 1))
                .anyMatch(name -> name != null && needsRationale(name));
    }
}
