package dev.fumble.os.internal.services;

import android.content.Intent;
import android.content.IntentSender;
import android.content.pm.LauncherApps;
import android.content.pm.ParceledListSlice;
import android.content.pm.ShortcutInfo;
import dev.fumble.os.internal.am.Tasks;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The shortcuts that the app makes as it runs. */
@Serves("IShortcutService")
public final class Shortcuts implements SystemService {
    private static final int MATCH_DYNAMIC = 2;
    private static final int MATCH_PINNED = 4;

    private final Phone phone;
    private final PinnedShortcuts pinned;
    private final Map<String, ShortcutInfo> dynamic = new LinkedHashMap<>();

    Shortcuts(Phone phone) {
        this.phone = phone;
        pinned = phone.service(PinnedShortcuts.class);
    }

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
        removeAllDynamicShortcuts();
        next.values().forEach(this::keep);
        return true;
    }

    @Answers
    void pushDynamicShortcut(Call call) {
        keep(call.get(ShortcutInfo.class));
        if (dynamic.size() > limit()) {
            drop(dynamic.keySet().iterator().next());
        }
    }

    private void keep(ShortcutInfo shortcut) {
        shortcut.addFlags(ShortcutInfo.FLAG_DYNAMIC);
        dynamic.put(shortcut.getId(), shortcut);
        pinned.replace(shortcut);
    }

    private void drop(String id) {
        Optional.ofNullable(dynamic.remove(id)).ifPresent(shortcut -> shortcut.clearFlags(ShortcutInfo.FLAG_DYNAMIC));
    }

    private Optional<ShortcutInfo> named(String id) {
        return Optional.ofNullable(dynamic.get(id)).or(() -> pinned.named(id));
    }

    @Answers
    boolean updateShortcuts(Call call) {
        for (ShortcutInfo update : shortcuts(call)) {
            named(update.getId()).ifPresent(known -> known.copyNonNullFieldsFrom(update));
        }
        return true;
    }

    @Answers({"removeDynamicShortcuts", "removeLongLivedShortcuts"})
    void remove(Call call) {
        ids(call).forEach(this::drop);
    }

    @Answers
    void disableShortcuts(Call call) {
        remove(call);
        ids(call).forEach(id -> pinned.named(id).ifPresent(known -> known.addFlags(ShortcutInfo.FLAG_DISABLED)));
    }

    @Answers
    void enableShortcuts(Call call) {
        ids(call).forEach(id -> pinned.named(id).ifPresent(known -> known.clearFlags(ShortcutInfo.FLAG_DISABLED)));
    }

    @Answers
    void removeAllDynamicShortcuts() {
        List.copyOf(dynamic.keySet()).forEach(this::drop);
    }

    @Answers
    public List<ShortcutInfo> getDynamicShortcuts() {
        return new ArrayList<>(dynamic.values());
    }

    @Answers
    List<ShortcutInfo> getShortcuts(Call call) {
        Set<ShortcutInfo> found = new LinkedHashSet<>();
        if ((call.integer(0) & MATCH_DYNAMIC) != 0) {
            found.addAll(dynamic.values());
        }
        if ((call.integer(0) & MATCH_PINNED) != 0) {
            found.addAll(pinned.all());
        }
        return new ArrayList<>(found);
    }

    @Answers
    List<ShortcutInfo> getPinnedShortcuts() {
        return pinned.all();
    }

    @Answers
    boolean isRequestPinItemSupported(Call call) {
        return call.integer(1) == LauncherApps.PinItemRequest.REQUEST_TYPE_SHORTCUT;
    }

    /** For a shortcut that exists, the request needs only its id. */
    @Answers
    boolean requestPinShortcut(Call call) {
        ShortcutInfo asked = call.get(ShortcutInfo.class);
        boolean inFront = phone.service(Tasks.class).top().isPresent();
        if (inFront) {
            pinned.request(named(asked.getId()).orElse(asked), call.optional(IntentSender.class));
        }
        complete(call, String.valueOf(inFront));
        return inFront;
    }

    @Answers
    Intent createShortcutResultIntent(Call call) {
        Intent result = new Intent();
        complete(call, result);
        return result;
    }

    /** Newer levels wait for the answer on a future. */
    private static void complete(Call call, Object answer) {
        if (Api.atLeast(35)) {
            Reflect.call(call.get(Reflect.type("com.android.internal.infra.AndroidFuture")), "complete", answer);
        }
    }

    private static List<String> ids(Call call) {
        List<?> ids = call.get(List.class);
        return ids.stream().map(String::valueOf).toList();
    }

    private static List<ShortcutInfo> shortcuts(Call call) {
        List<?> items = call.get(ParceledListSlice.class).getList();
        return items.stream().map(ShortcutInfo.class::cast).toList();
    }
}
