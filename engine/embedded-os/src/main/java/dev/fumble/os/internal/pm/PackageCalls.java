package dev.fumble.os.internal.pm;

import android.content.ComponentName;
import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.content.pm.FeatureInfo;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.PackageParser;
import android.content.pm.PermissionInfo;
import android.content.pm.ProviderInfo;
import android.content.pm.ServiceInfo;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.apps.OtherApps;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Blame;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Reflect;
import dev.fumble.os.internal.util.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers the app's questions about itself and about what else is installed. */
@Serves("IPackageManager")
final class PackageCalls implements SystemService {
    private static final Set<String> FEATURES = new TreeSet<>(Tables.lines(PackageCalls.class, "features.txt"));

    private final Phone phone;
    private final InstalledApp app;
    private final Components components;
    private final long installTime = VirtualClock.currentTimeMillis();

    PackageCalls(Phone phone) {
        this.phone = phone;
        app = phone.app();
        components = phone.service(Components.class);
    }

    @Answers
    @Nullable
    ApplicationInfo getApplicationInfo(Call call) {
        return applicationInfo(call.optional(String.class));
    }

    private @Nullable ApplicationInfo applicationInfo(@Nullable String name) {
        if ("com.google.android.gms".equals(name) || "com.android.vending".equals(name)) {
            phone.outcome().gaps().leftWaiting(Blame.PLAY_SERVICES);
        }
        return app.packageName().equals(name) ? app.applicationInfo() : OtherApps.applicationInfo(name);
    }

    @Answers
    @Nullable
    PackageInfo getPackageInfo(Call call) {
        return packageInfo(call.optional(String.class), call.queryFlags());
    }

    private @Nullable PackageInfo packageInfo(@Nullable String name, int flags) {
        PackageInfo info = new PackageInfo();
        info.applicationInfo = applicationInfo(name);
        if (info.applicationInfo == null) {
            return null;
        }
        info.packageName = name;
        info.versionName = "1.0";
        info.firstInstallTime = installTime;
        info.lastUpdateTime = installTime;
        phone.service(Signatures.class).addTo(info, flags);
        if (app.packageName().equals(name)) {
            addOwnDetails(info, flags);
        }
        return info;
    }

    private void addOwnDetails(PackageInfo info, int flags) {
        PackageParser.Package parsed = app.parsed();
        info.versionName = parsed.mVersionName;
        info.versionCode = parsed.mVersionCode;
        info.sharedUserId = parsed.mSharedUserId;
        if ((flags & PackageManager.GET_ACTIVITIES) != 0) {
            info.activities = parsed.activities.stream().map(app::info).toArray(ActivityInfo[]::new);
        }
        if ((flags & PackageManager.GET_RECEIVERS) != 0 && !parsed.receivers.isEmpty()) {
            info.receivers = parsed.receivers.stream().map(app::info).toArray(ActivityInfo[]::new);
        }
        if ((flags & PackageManager.GET_SERVICES) != 0 && !parsed.services.isEmpty()) {
            info.services = parsed.services.stream().map(app::info).toArray(ServiceInfo[]::new);
        }
        if ((flags & PackageManager.GET_PROVIDERS) != 0 && !parsed.providers.isEmpty()) {
            info.providers = parsed.providers.stream().map(app::info).toArray(ProviderInfo[]::new);
        }
        if ((flags & PackageManager.GET_CONFIGURATIONS) != 0 && parsed.reqFeatures != null) {
            info.reqFeatures = parsed.reqFeatures.stream().map(FeatureInfo::new).toArray(FeatureInfo[]::new);
        }
        if ((flags & PackageManager.GET_PERMISSIONS) != 0 && !parsed.permissions.isEmpty()) {
            info.permissions = parsed.permissions.stream()
                    .map(declared -> new PermissionInfo(declared.info))
                    .toArray(PermissionInfo[]::new);
        }
        if ((flags & PackageManager.GET_PERMISSIONS) != 0 && !parsed.requestedPermissions.isEmpty()) {
            Permissions permissions = phone.service(Permissions.class);
            info.requestedPermissions = parsed.requestedPermissions.toArray(String[]::new);
            info.requestedPermissionsFlags = parsed.requestedPermissions.stream()
                    .mapToInt(name -> permissions.isGranted(name) ? PackageInfo.REQUESTED_PERMISSION_GRANTED : 0)
                    .toArray();
        }
    }

    @Answers
    List<@Nullable PackageInfo> getInstalledPackages(Call call) {
        return installed().map(name -> packageInfo(name, call.queryFlags())).collect(Collectors.toList());
    }

    @Answers
    List<@Nullable ApplicationInfo> getInstalledApplications() {
        return installed().map(this::applicationInfo).collect(Collectors.toList());
    }

    private Stream<String> installed() {
        return Stream.concat(Stream.of(app.packageName()), OtherApps.packages().stream());
    }

    @Answers
    @Nullable
    ActivityInfo getActivityInfo(Call call) {
        ComponentName name = call.get(ComponentName.class);
        return components
                .named(app.parsed().activities, name, call.queryFlags())
                .map(app::info)
                .or(() -> OtherApps.activity(name))
                .orElse(null);
    }

    @Answers
    @Nullable
    ActivityInfo getReceiverInfo(Call call) {
        return named(app.parsed().receivers, call).map(app::info).orElse(null);
    }

    @Answers
    @Nullable
    ServiceInfo getServiceInfo(Call call) {
        return named(app.parsed().services, call).map(app::info).orElse(null);
    }

    @Answers
    @Nullable
    ProviderInfo getProviderInfo(Call call) {
        return named(app.parsed().providers, call).map(app::info).orElse(null);
    }

    private <T extends PackageParser.Component<?>> Optional<T> named(List<T> candidates, Call call) {
        return components.named(candidates, call.get(ComponentName.class), call.queryFlags());
    }

    @Answers
    @Nullable
    ProviderInfo resolveContentProvider(Call call) {
        return components.provider(call.get(String.class)).orElse(null);
    }

    @Answers
    int getComponentEnabledSetting(Call call) {
        return components.enabledSetting(call.get(ComponentName.class));
    }

    @Answers
    void setComponentEnabledSetting(Call call) {
        components.setEnabledSetting(call.get(ComponentName.class), call.integer(0));
    }

    @Answers
    String[] getPackagesForUid() {
        return new String[] {app.packageName()};
    }

    @Answers
    String getNameForUid() {
        return app.packageName();
    }

    @Answers
    int getPackageUid(Call call) {
        ApplicationInfo info = getApplicationInfo(call);
        return info == null ? -1 : info.uid;
    }

    /** Every package came as from adb, with no installer. */
    @Answers
    @Nullable
    Object getInstallSourceInfo(Call call) {
        return getApplicationInfo(call) == null
                ? null
                : Reflect.create(call.returnType().getName(), null, null, null, null);
    }

    @Answers
    int getTargetSdkVersion() {
        return app.targetSdk();
    }

    @Answers
    boolean hasSystemFeature(Call call) {
        return FEATURES.contains(String.valueOf(call.optional(String.class)));
    }

    @Answers
    List<FeatureInfo> getSystemAvailableFeatures() {
        List<FeatureInfo> features = new ArrayList<>();
        for (String name : FEATURES) {
            FeatureInfo feature = new FeatureInfo();
            feature.name = name;
            features.add(feature);
        }
        return features;
    }
}
