package dev.fumble.os.internal.services;

import android.content.pm.ParceledListSlice;
import android.content.pm.ShortcutInfo;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The shortcuts that the app makes as it runs. The home screen pins none. */
@Serves("IShortcutService")
public final class Shortcuts implements SystemService {
    private static final int MATCH_DYNAMIC = 2;

    private final Map<String, ShortcutInfo> dynamic = new LinkedHashMap<>();

    @Answers("getMaxShortcutCountPerActivity")
    int limit() {
        return Api.atLeast(35) ? 15 : 5;
    }

    @Answers({"setDynamicShortcuts", "addDynamicShortcuts"})
    boolean add(Call call) {
        Map<String, ShortcutInfo> next = new LinkedHashMap<>(call.name().startsWith("add") ? dynamic : Map.of());
        shortcuts(call).forEach(shortcut -> next.put(shortcut.getId(), shortcut));
        Map<String, Long> perActivity = next.values().stream()
                .collect(Collectors.groupingBy(
                        shortcut -> String.valueOf(shortcut.getActivity()), Collectors.counting()));
        if (perActivity.values().stream().anyMatch(count -> count > limit())) {
            throw Refusal.of(new IllegalArgumentException("Max number of dynamic shortcuts exceeded"));
        }
        dynamic.clear();
        next.values().forEach(this::keep);
        return true;
    }

    @Answers
    void pushDynamicShortcut(Call call) {
        keep(call.get(ShortcutInfo.class));
        if (dynamic.size() > limit()) {
            dynamic.remove(dynamic.keySet().iterator().next());
        }
    }

    private void keep(ShortcutInfo shortcut) {
        shortcut.addFlags(ShortcutInfo.FLAG_DYNAMIC);
        dynamic.put(shortcut.getId(), shortcut);
    }

    @Answers
    boolean updateShortcuts(Call call) {
        for (ShortcutInfo update : shortcuts(call)) {
            Optional.ofNullable(dynamic.get(update.getId())).ifPresent(known -> known.copyNonNullFieldsFrom(update));
        }
        return true;
    }

    @Answers({"removeDynamicShortcuts", "removeLongLivedShortcuts", "disableShortcuts"})
    void remove(Call call) {
        for (Object id : call.get(List.class)) {
            dynamic.remove(String.valueOf(id));
        }
    }

    @Answers
    void removeAllDynamicShortcuts() {
        dynamic.clear();
    }

    @Answers
    public List<ShortcutInfo> getDynamicShortcuts() {
        return new ArrayList<>(dynamic.values());
    }

    @Answers
    List<ShortcutInfo> getShortcuts(Call call) {
        return (call.integer(0) & MATCH_DYNAMIC) != 0 ? getDynamicShortcuts() : new ArrayList<>();
    }

    /** Newer levels wait for the answer on a future. */
    @Answers({"requestPinShortcut", "createShortcutResultIntent"})
    void pin(Call call) {
        if (Api.atLeast(35)) {
            Object future = call.get(Reflect.type("com.android.internal.infra.AndroidFuture"));
            Reflect.call(future, "complete", new Object[] {call.name().startsWith("request") ? "false" : null});
        }
    }

    private static List<ShortcutInfo> shortcuts(Call call) {
        List<?> items = call.get(ParceledListSlice.class).getList();
        return items.stream().map(ShortcutInfo.class::cast).toList();
    }
}
