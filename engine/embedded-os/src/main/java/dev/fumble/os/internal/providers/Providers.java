package dev.fumble.os.internal.providers;

import android.app.ActivityThread;
import android.content.ContentProvider;
import android.content.pm.ProviderInfo;
import android.net.Uri;
import dev.fumble.os.internal.apps.OtherApps;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Components;
import dev.fumble.os.internal.util.Reflect;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Hands out content providers by authority. All run in the app's process; those of the system keep their data outside it. */
@Serves("IActivityManager")
final class Providers implements SystemService {
    private static final Map<String, Function<Phone, ContentProvider>> SYSTEM = Map.ofEntries(
            Map.entry("settings", SettingsProvider::new),
            Map.entry("media", MediaProvider::new),
            Map.entry(SharedDocuments.AUTHORITY, SharedDocuments::new),
            Map.entry("com.android.contacts", ContactsProvider::new),
            Map.entry("contacts", ContactsProvider::new),
            sql("com.android.calendar", "calendar", "READ_CALENDAR", "WRITE_CALENDAR"),
            sql("call_log", "calls", "READ_CALL_LOG", "WRITE_CALL_LOG"),
            sql("sms", "messages", "READ_SMS", "READ_SMS"),
            sql("mms", "messages", "READ_SMS", "READ_SMS"),
            sql("mms-sms", "messages", "READ_SMS", "READ_SMS"),
            Map.entry("downloads", DownloadsProvider::new));

    private final Phone phone;

    Providers(Phone phone) {
        this.phone = phone;
    }

    private static Map.Entry<String, Function<Phone, ContentProvider>> sql(
            String authority, String database, String readPermission, String writePermission) {
        return Map.entry(authority, phone -> new SqlProvider(phone, database, readPermission, writePermission));
    }

    @Answers
    @Nullable
    Object getContentProvider(Call call) {
        String authority = String.valueOf(call.optional(String.class, -1));
        // With no provider in the holder, the app's thread creates its own.
        Optional<Object> own =
                phone.service(Components.class).provider(authority).map(info -> holder(call, info));
        Function<Phone, ContentProvider> system = SYSTEM.get(authority);
        if (own.isPresent() || system == null) {
            if (own.isEmpty()) {
                noteMissing(authority);
            }
            return own.orElse(null);
        }
        ProviderInfo info = infoOf(authority);
        Object holder = holder(call, info);
        Reflect.set(holder, "provider", attach(system, info).getIContentProvider());
        Reflect.set(holder, "noReleaseNeeded", true);
        return holder;
    }

    /** Up to API 28, an app asks the system if it has not used the provider yet. No permission is needed. */
    @Answers
    @Nullable
    String getProviderMimeType(Call call) {
        Uri uri = call.get(Uri.class);
        Function<Phone, ContentProvider> system = SYSTEM.get(String.valueOf(uri.getAuthority()));
        if (system == null) {
            noteMissing(String.valueOf(uri.getAuthority()));
            return null;
        }
        return attach(system, infoOf(uri.getAuthority())).getType(uri);
    }

    /** No phone has a provider under the app's own name that the app does not declare. */
    private void noteMissing(String authority) {
        if (!(authority + ".").startsWith(phone.app().packageName() + ".")) {
            phone.outcome().gaps().resolvedNothing("the content provider " + authority);
        }
    }

    private static ProviderInfo infoOf(String authority) {
        ProviderInfo info = new ProviderInfo();
        info.authority = authority;
        info.name = authority;
        info.packageName = "android";
        info.applicationInfo = OtherApps.applicationInfo("android");
        info.exported = true;
        // A documents provider insists on these. The framework checks no permission within one process.
        info.grantUriPermissions = true;
        info.readPermission = "android.permission.MANAGE_DOCUMENTS";
        info.writePermission = info.readPermission;
        return info;
    }

    private ContentProvider attach(Function<Phone, ContentProvider> system, ProviderInfo info) {
        ContentProvider provider = system.apply(phone);
        provider.attachInfo(ActivityThread.currentActivityThread().getSystemContext(), info);
        return provider;
    }

    /** Its class moved in API 26. */
    private static Object holder(Call call, ProviderInfo info) {
        return Reflect.create(call.returnType().getName(), info);
    }
}
