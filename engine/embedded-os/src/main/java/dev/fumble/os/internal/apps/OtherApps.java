package dev.fumble.os.internal.apps;

import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.os.Bundle;
import android.speech.RecognizerIntent;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.util.Api;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which intents the other apps of a typical phone take, and the stand-in that each of them shows. */
public final class OtherApps {
    private static final String PERMISSIONS = "com.android.permissioncontroller";
    private static final String SETTINGS = "com.android.settings";
    private static final String VIEWER = "com.android.viewer";
    private static final List<String> PACKAGES =
            List.of("android", PERMISSIONS, SETTINGS, VIEWER, "com.android.systemui");
    private static final Set<String> SCHEMES =
            Set.of("http", "https", "content", "file", "geo", "mailto", "market", "sms", "smsto", "tel", "package");

    private OtherApps() {}

    public static List<String> packages() {
        return PACKAGES;
    }

    public static @Nullable ApplicationInfo applicationInfo(@Nullable String packageName) {
        if (packageName == null || !PACKAGES.contains(packageName)) {
            return null;
        }
        ApplicationInfo info = new ApplicationInfo();
        info.packageName = packageName;
        info.processName = packageName;
        info.nonLocalizedLabel = packageName.substring(packageName.lastIndexOf('.') + 1);
        info.uid = android.os.Process.SYSTEM_UID;
        info.flags = ApplicationInfo.FLAG_SYSTEM | ApplicationInfo.FLAG_INSTALLED;
        info.targetSdkVersion = Api.LEVEL;
        info.sourceDir = "/system/app/" + packageName + ".apk";
        info.publicSourceDir = info.sourceDir;
        info.nativeLibraryDir = "/system/lib64";
        info.dataDir = "/data/data/" + packageName;
        info.taskAffinity = packageName;
        return info;
    }

    public static Optional<ActivityInfo> activity(ComponentName name) {
        return Optional.ofNullable(applicationInfo(name.getPackageName())).map(application -> {
            ActivityInfo info = new ActivityInfo();
            info.applicationInfo = application;
            info.packageName = application.packageName;
            info.name = name.getClassName();
            info.processName = application.processName;
            info.taskAffinity = application.taskAffinity;
            info.exported = true;
            // RecognizerIntent looks here for the receiver that lists languages, and apps count on finding one.
            info.metaData = new Bundle();
            info.metaData.putString(RecognizerIntent.DETAILS_META_DATA, application.packageName + ".Details");
            return info;
        });
    }

    /** The activity that shares with the app, or opens something in it. */
    public static ActivityInfo caller() {
        return activity(new ComponentName(VIEWER, VIEWER + ".Main")).orElseThrow();
    }

    public static Optional<ActivityInfo> resolve(Intent intent) {
        if (intent.getComponent() != null) {
            return activity(intent.getComponent());
        }
        String action = Objects.toString(intent.getAction(), "");
        String fallback = action.startsWith("android.settings.") ? SETTINGS : VIEWER;
        String packageName = Objects.requireNonNullElse(intent.getPackage(), fallback);
        return isHandled(action, intent)
                ? activity(new ComponentName(packageName, packageName + ".Main"))
                : Optional.empty();
    }

    private static boolean isHandled(String action, Intent intent) {
        if (action.equals(Intent.ACTION_MAIN)) {
            // An app finds its own screens by categories of its own, and must not be handed ours.
            Set<String> categories = Objects.requireNonNullElse(intent.getCategories(), Set.of());
            return categories.stream()
                    .anyMatch(name -> name.matches("android\\.intent\\.category\\.(LAUNCHER|HOME|APP_.*)"));
        }
        if (action.equals(Intent.ACTION_VIEW)) {
            return intent.getType() != null || SCHEMES.contains(Objects.toString(intent.getScheme(), ""));
        }
        return action.startsWith("android.") || action.startsWith("com.android.");
    }

    /** Throws if the app lacks a permission that the activity demands of its callers. */
    public static void checkPermission(Phone phone, Intent intent) {
        String action = Objects.toString(intent.getAction(), "");
        Permissions permissions = phone.service(Permissions.class);
        String camera = "android.permission.CAMERA";
        if (action.equals(Intent.ACTION_CALL)) {
            permissions.require("android.permission.CALL_PHONE");
        } else if (action.matches("android\\.media\\.action\\.(IMAGE|VIDEO)_CAPTURE")
                && phone.app().requests(camera)) {
            // An app that never asks for the camera may use the camera app. One that asked and was denied may not.
            permissions.require(camera);
        }
    }

    public static StandIn open(Phone phone, Intent intent) {
        return StandIns.of(phone, intent);
    }
}
