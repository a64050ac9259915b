package dev.fumble.os.internal.am;

import android.app.ActivityManager;
import android.app.IApplicationThread;
import android.content.pm.ConfigurationInfo;
import android.content.pm.ProviderInfo;
import android.content.res.CompatibilityInfo;
import android.content.res.Configuration;
import android.os.Bundle;
import android.os.Debug;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Components;
import dev.fumble.os.internal.services.DateAndTime;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import dev.fumble.os.internal.wm.PhoneDisplay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Binds a new process to the app, and answers its questions about itself. */
@Serves({"IActivityManager", "IActivityTaskManager"})
public final class ProcessCalls implements SystemService {
    private static final long GIGABYTE = 1L << 30;

    private final Phone phone;
    private final List<Consumer<IApplicationThread>> waiting = new ArrayList<>();

    ProcessCalls(Phone phone) {
        this.phone = phone;
    }

    /** Gives the app an order, and first starts its process if there is none. */
    public void withProcess(Consumer<IApplicationThread> order) {
        phone.process().client().ifPresentOrElse(order, () -> waiting.add(order));
    }

    @Answers
    void attachApplication(Call call) {
        IApplicationThread client = call.get(IApplicationThread.class);
        phone.service(DateAndTime.class).applyZone();
        List<ProviderInfo> providers =
                new ArrayList<>(phone.service(Components.class).providers());
        Reflect.callByType(
                client,
                "bindApplication",
                phone.app().packageName(),
                phone.app().applicationInfo(),
                Api.atLeast(35)
                        ? Reflect.ask(Reflect.type("android.content.pm.ProviderInfoList"), "fromList", providers)
                        : providers,
                phone.service(PhoneDisplay.class).configuration(),
                CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO,
                new Bundle(),
                new Bundle(),
                Api.atLeast(35) ? CompatChanges.disabledFor(phone.app().targetSdk()) : new long[0],
                new long[0]);
        phone.process().attached(client);
        phone.service(Lifecycle.class).update();
        List<Consumer<IApplicationThread>> orders = List.copyOf(waiting);
        waiting.clear();
        orders.forEach(order -> order.accept(client));
    }

    @Answers
    List<ActivityManager.RunningAppProcessInfo> getRunningAppProcesses() {
        ActivityManager.RunningAppProcessInfo info = new ActivityManager.RunningAppProcessInfo();
        describe(info);
        return new ArrayList<>(List.of(info));
    }

    @Answers
    void getMyMemoryState(Call call) {
        describe(call.get(ActivityManager.RunningAppProcessInfo.class));
    }

    private void describe(ActivityManager.RunningAppProcessInfo info) {
        info.processName = phone.app().packageName();
        info.pkgList = new String[] {info.processName};
        info.pid = phone.process().pid();
        info.uid = Phone.APP_UID;
        info.importance = phone.service(Tasks.class).top().isPresent()
                ? ActivityManager.RunningAppProcessInfo.IMPORTANCE_FOREGROUND
                : ActivityManager.RunningAppProcessInfo.IMPORTANCE_BACKGROUND;
    }

    @Answers
    void getMemoryInfo(Call call) {
        ActivityManager.MemoryInfo info = call.get(ActivityManager.MemoryInfo.class);
        info.totalMem = 4 * GIGABYTE;
        info.availMem = 2 * GIGABYTE;
    }

    /** One for each process that was asked about, with no figures. */
    @Answers
    Debug.MemoryInfo[] getProcessMemoryInfo(Call call) {
        return Arrays.stream(call.get(int[].class))
                .mapToObj(pid -> new Debug.MemoryInfo())
                .toArray(Debug.MemoryInfo[]::new);
    }

    @Answers
    ConfigurationInfo getDeviceConfigurationInfo() {
        ConfigurationInfo info = new ConfigurationInfo();
        info.reqGlEsVersion = 0x30000;
        return info;
    }

    @Answers
    Configuration getConfiguration() {
        return phone.service(PhoneDisplay.class).configuration();
    }
}
