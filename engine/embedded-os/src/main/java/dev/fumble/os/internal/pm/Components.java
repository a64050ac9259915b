package dev.fumble.os.internal.pm;

import android.content.ComponentName;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.content.pm.ComponentInfo;
import android.content.pm.PackageManager;
import android.content.pm.PackageParser;
import android.content.pm.ProviderInfo;
import android.content.pm.ServiceInfo;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Reflect;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the app's components by name or by intent, and knows which of them the app has switched off. */
public final class Components implements SystemService {
    private final InstalledApp app;
    private final Map<ComponentName, Integer> enabledSettings = new HashMap<>();

    Components(Phone phone) {
        app = phone.app();
    }

    /** The activities that take an intent. One that is started implicitly must have the default category. */
    public List<ActivityInfo> activities(Intent intent, boolean defaultOnly) {
        return matching(app.parsed().activities, intent, defaultOnly)
                .map(app::info)
                .toList();
    }

    /** The filters of an activity that any other app may start. None if there is no such activity. */
    public List<IntentFilter> publicFilters(ComponentName name) {
        return named(app.parsed().activities, name, 0)
                .filter(activity -> activity.info.exported && activity.info.permission == null)
                .map(activity -> List.<IntentFilter>copyOf(activity.intents))
                .orElse(List.of());
    }

    /** A copy of the filter by which one of the app's components takes an intent. */
    Optional<IntentFilter> filterFor(ComponentName name, Intent intent) {
        PackageParser.Package parsed = app.parsed();
        return Stream.of(parsed.activities, parsed.receivers, parsed.services)
                .<PackageParser.Component<?>>flatMap(List::stream)
                .filter(component -> hasName(component, name))
                .<IntentFilter>flatMap(component -> component.intents.stream())
                .filter(filter -> Intents.matches(filter, intent, Intents.typeOf(intent)))
                .findFirst()
                .map(IntentFilter::new);
    }

    public List<ActivityInfo> receivers(Intent intent) {
        return matching(app.parsed().receivers, intent, false).map(app::info).toList();
    }

    public List<ServiceInfo> services(Intent intent) {
        return matching(app.parsed().services, intent, false).map(app::info).toList();
    }

    /** In the order in which Android starts them. */
    public List<ProviderInfo> providers() {
        return app.parsed().providers.stream()
                .filter(this::isEnabled)
                .map(app::info)
                .sorted(Comparator.comparingInt(provider -> -provider.initOrder))
                .toList();
    }

    public Optional<ProviderInfo> provider(String authority) {
        return providers().stream()
                .filter(provider -> List.of(provider.authority.split(";", -1)).contains(authority))
                .findFirst();
    }

    /** What the home screen would send to open the app. */
    public Optional<Intent> launchIntent() {
        return Stream.of(Intent.CATEGORY_LAUNCHER, Intent.CATEGORY_HOME, Intent.CATEGORY_LEANBACK_LAUNCHER)
                .map(category -> new Intent(Intent.ACTION_MAIN).addCategory(category))
                .flatMap(intent -> activities(intent, false).stream()
                        // LeakCanary adds a launcher icon of its own to debug builds.
                        .filter(info -> !info.name.contains("leakcanary."))
                        .limit(1)
                        .map(info -> intent.setClassName(info.packageName, info.name)))
                .findFirst()
                .map(intent ->
                        intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK | Intent.FLAG_ACTIVITY_RESET_TASK_IF_NEEDED));
    }

    int enabledSetting(ComponentName name) {
        return enabledSettings.getOrDefault(name, PackageManager.COMPONENT_ENABLED_STATE_DEFAULT);
    }

    void setEnabledSetting(ComponentName name, int state) {
        enabledSettings.put(name, state);
    }

    <T extends PackageParser.Component<?>> Optional<T> named(List<T> components, ComponentName name, int flags) {
        return components.stream()
                .filter(component -> hasName(component, name))
                .filter(component -> (flags & PackageManager.MATCH_DISABLED_COMPONENTS) != 0 || isEnabled(component))
                .findFirst();
    }

    private boolean hasName(PackageParser.Component<?> component, ComponentName name) {
        return component.className.equals(name.getClassName())
                && app.packageName().equals(name.getPackageName());
    }

    private <T extends PackageParser.Component<?>> Stream<T> matching(
            List<T> components, Intent request, boolean defaultOnly) {
        Intent intent =
                request.getComponent() == null && request.getSelector() != null ? request.getSelector() : request;
        if (intent.getComponent() != null) {
            return named(components, intent.getComponent(), 0).stream();
        }
        if (intent.getPackage() != null && !intent.getPackage().equals(app.packageName())) {
            return Stream.empty();
        }
        // A filter takes any intent that has no action, but Android never looks one up for an intent that says nothing.
        if (intent.getAction() == null && intent.getData() == null && intent.getType() == null) {
            return Stream.empty();
        }
        String type = Intents.typeOf(intent);
        return components.stream()
                .filter(component -> component.intents.stream()
                        .anyMatch(filter -> (!defaultOnly || filter.hasCategory(Intent.CATEGORY_DEFAULT))
                                && Intents.matches(filter, intent, type)))
                .filter(this::isEnabled);
    }

    private boolean isEnabled(PackageParser.Component<?> component) {
        int setting = enabledSetting(new ComponentName(app.packageName(), component.className));
        return setting == PackageManager.COMPONENT_ENABLED_STATE_DEFAULT
                ? Reflect.get(component, "info", ComponentInfo.class).enabled
                : setting == PackageManager.COMPONENT_ENABLED_STATE_ENABLED;
    }
}
