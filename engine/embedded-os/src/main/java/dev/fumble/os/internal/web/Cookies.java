package dev.fumble.os.internal.web;

import android.net.Uri;
import android.os.Handler;
import android.os.Looper;
import android.webkit.ValueCallback;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.phone.KeepsAppData;
import dev.fumble.os.internal.phone.SavedApp;
import java.io.IOException;
import java.io.ObjectOutput;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cookies by host and name. Paths, domains and expiry are ignored. */
final class Cookies implements KeepsAppData {
    private final Map<String, Map<String, String>> byHost = new HashMap<>();
    private boolean accepts = true;

    @Override
    public void save(ObjectOutput out) throws IOException {
        out.writeObject(byHost);
    }

    @Override
    public void restore(SavedApp.Input in) throws IOException {
        byHost.putAll(in.next());
    }

    @Answers
    boolean acceptCookie() {
        return accepts;
    }

    @Answers
    void setAcceptCookie(Call call) {
        accepts = call.flag(0);
    }

    @Answers
    void setCookie(Call call) {
        String pair = Objects.toString(call.optional(String.class, 1), "")
                .split(";", -1)[0]
                .strip();
        byHost.computeIfAbsent(host(call), host -> new LinkedHashMap<>()).put(pair.split("=", -1)[0], pair);
        confirm(call);
    }

    @Answers
    @Nullable
    String getCookie(Call call) {
        Map<String, String> cookies = byHost.get(host(call));
        return cookies == null ? null : String.join("; ", cookies.values());
    }

    @Answers
    boolean hasCookies() {
        return !byHost.isEmpty();
    }

    @Answers({"removeAllCookie", "removeAllCookies", "removeSessionCookie", "removeSessionCookies"})
    void clear(Call call) {
        byHost.clear();
        confirm(call);
    }

    private static String host(Call call) {
        String address = Objects.toString(call.optional(String.class), "");
        return Objects.requireNonNullElse(Uri.parse(address).getHost(), address);
    }

    private static void confirm(Call call) {
        @SuppressWarnings("unchecked")
        ValueCallback<Boolean> callback = call.optional(ValueCallback.class);
        if (callback != null) {
            new Handler(Objects.requireNonNullElse(Looper.myLooper(), Looper.getMainLooper()))
                    .post(() -> callback.onReceiveValue(true));
        }
    }
}
