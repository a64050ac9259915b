package dev.fumble.os.internal.pm;

import android.content.ComponentName;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.content.pm.ComponentInfo;
import android.content.pm.PackageManager;
import android.content.pm.ResolveInfo;
import android.content.pm.ServiceInfo;
import dev.fumble.os.internal.apps.OtherApps;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers the app's questions about who would take an intent. */
@Serves("IPackageManager")
final class IntentQueries implements SystemService {
    private final Components components;

    IntentQueries(Phone phone) {
        components = phone.service(Components.class);
    }

    @Answers
    List<ResolveInfo> queryIntentActivities(Call call) {
        Intent intent = call.get(Intent.class);
        List<ActivityInfo> own =
                components.activities(intent, (call.queryFlags() & PackageManager.MATCH_DEFAULT_ONLY) != 0);
        return resolved(call, Stream.concat(own.stream(), OtherApps.resolve(intent).stream()));
    }

    @Answers
    List<ResolveInfo> queryIntentActivityOptions(Call call) {
        ComponentName caller = call.optional(ComponentName.class);
        List<ResolveInfo> options = queryIntentActivities(call);
        options.removeIf(option -> option.activityInfo.getComponentName().equals(caller));
        return options;
    }

    @Answers
    @Nullable
    ResolveInfo resolveIntent(Call call) {
        return queryIntentActivities(call).stream().findFirst().orElse(null);
    }

    @Answers
    List<ResolveInfo> queryIntentReceivers(Call call) {
        return resolved(call, components.receivers(call.get(Intent.class)).stream());
    }

    @Answers
    List<ResolveInfo> queryIntentServices(Call call) {
        return resolved(call, components.services(call.get(Intent.class)).stream());
    }

    @Answers
    @Nullable
    ResolveInfo resolveService(Call call) {
        return queryIntentServices(call).stream().findFirst().orElse(null);
    }

    private List<ResolveInfo> resolved(Call call, Stream<? extends ComponentInfo> found) {
        Intent intent = call.get(Intent.class);
        boolean withFilter =
                (call.queryFlags() & PackageManager.GET_RESOLVED_FILTER) != 0 && intent.getComponent() == null;
        return found.map(component -> {
                    ResolveInfo info = new ResolveInfo();
                    info.activityInfo = component instanceof ActivityInfo activity ? activity : null;
                    info.serviceInfo = component instanceof ServiceInfo service ? service : null;
                    info.isDefault = true;
                    if (withFilter) {
                        info.filter = components
                                .filterFor(component.getComponentName(), intent)
                                .orElseGet(() -> othersFilter(intent));
                    }
                    return info;
                })
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Another app takes whatever has this action and scheme, as a browser does. */
    private static IntentFilter othersFilter(Intent intent) {
        IntentFilter filter = new IntentFilter(intent.getAction());
        filter.addCategory(Intent.CATEGORY_DEFAULT);
        Optional.ofNullable(intent.getCategories()).ifPresent(names -> names.forEach(filter::addCategory));
        Optional.ofNullable(intent.getScheme()).ifPresent(filter::addDataScheme);
        return filter;
    }
}
