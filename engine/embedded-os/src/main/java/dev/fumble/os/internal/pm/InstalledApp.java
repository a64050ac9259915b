package dev.fumble.os.internal.pm;

import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.content.pm.ComponentInfo;
import android.content.pm.PackageParser;
import android.content.pm.ProviderInfo;
import android.content.pm.ServiceInfo;
import android.os.Bundle;
import android.os.storage.StorageManager;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.util.Api;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The app as the package manager knows it. Parsed once by the framework's own parser, and never changed afterwards. */
public final class InstalledApp {
    private final PackageParser.Package parsed;

    private InstalledApp(PackageParser.Package parsed) {
        this.parsed = parsed;
    }

    public static InstalledApp parse(Path apk) throws IOException {
        PackageParser.Package parsed;
        try {
            PackageParser parser = new PackageParser();
            parsed = parser.parseMonolithicPackage(apk.toFile(), 0);
        } catch (PackageParser.PackageParserException e) {
            throw new IOException("Android would not install this app: " + e.getMessage(), e);
        }
        ApplicationInfo info = parsed.applicationInfo;
        info.uid = Phone.APP_UID;
        info.sourceDir = apk.toString();
        info.publicSourceDir = info.sourceDir;
        info.dataDir = "/data/data/" + parsed.packageName;
        info.credentialProtectedDataDir = info.dataDir;
        info.deviceProtectedDataDir = "/data/user_de/0/" + parsed.packageName;
        info.nativeLibraryDir = "/data/app/" + parsed.packageName + "/lib";
        if (Api.atLeast(26)) {
            info.storageUuid = StorageManager.UUID_DEFAULT;
        }
        info.metaData = parsed.mAppMetaData;
        // Every component shares the one process, and windows are never scaled for apps that predate densities.
        info.processName = parsed.packageName;
        info.flags |= ApplicationInfo.FLAG_INSTALLED | ApplicationInfo.FLAG_SUPPORTS_SCREEN_DENSITIES;
        return new InstalledApp(parsed);
    }

    public String packageName() {
        return parsed.packageName;
    }

    public int targetSdk() {
        return parsed.applicationInfo.targetSdkVersion;
    }

    public boolean requests(String permission) {
        return parsed.requestedPermissions.contains(permission);
    }

    public ApplicationInfo applicationInfo() {
        ApplicationInfo copy = new ApplicationInfo(parsed.applicationInfo);
        copy.metaData = copy(copy.metaData);
        return copy;
    }

    PackageParser.Package parsed() {
        return parsed;
    }

    ActivityInfo info(PackageParser.Activity activity) {
        return completed(new ActivityInfo(activity.info), activity);
    }

    ServiceInfo info(PackageParser.Service service) {
        return completed(new ServiceInfo(service.info), service);
    }

    ProviderInfo info(PackageParser.Provider provider) {
        return completed(new ProviderInfo(provider.info), provider);
    }

    private <T extends ComponentInfo> T completed(T info, PackageParser.Component<?> component) {
        info.applicationInfo = applicationInfo();
        info.processName = packageName();
        info.metaData = copy(component.metaData);
        return info;
    }

    private static @Nullable Bundle copy(@Nullable Bundle bundle) {
        return bundle == null ? null : new Bundle(bundle);
    }
}
