package dev.fumble.os.internal.patch;

import android.webkit.WebViewFactoryProvider;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.web.WebEngine;

/** Connects {@code WebView} to {@link WebEngine}. */
public final class WebPatches {
    private WebPatches() {}

    @Patch("android.webkit.WebViewFactory")
    public static WebViewFactoryProvider getProvider() {
        return Phone.current().service(WebEngine.class).provider();
    }

    @Patch(
            value = "android.webkit.WebView",
            methods = {"addJavascriptInterface", "evaluateJavascript"},
            mode = Patch.Mode.BEFORE)
    public static void expectsScripts() {
        Phone.current()
                .outcome()
                .gaps()
                .leftWaiting("The app waits for a script in a web page, and the embedded device runs none");
    }
}
