package dev.fumble.os.internal.web;

import android.content.pm.ApplicationInfo;
import android.content.pm.PackageInfo;
import android.os.Build;
import android.webkit.CookieManager;
import android.webkit.WebView;
import android.webkit.WebViewFactoryProvider;
import android.webkit.WebViewProvider;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Implementations;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;

/** What all the web views of a phone share. */
@Serves("IWebViewUpdateService")
public final class WebEngine implements SystemService {
    private static final String VERSION = "124.0.6367.219";

    static final String USER_AGENT = "Mozilla/5.0 (Linux; Android %s; %s; wv) AppleWebKit/537.36 (KHTML, like Gecko) "
                    .formatted(Build.VERSION.RELEASE, Build.MODEL)
            + "Version/4.0 Chrome/" + VERSION + " Mobile Safari/537.36";

    private final Phone phone;
    private final CookieManager cookies;
    private final WebViewFactoryProvider provider = Implementations.of(WebViewFactoryProvider.class, this);

    WebEngine(Phone phone) {
        this.phone = phone;
        cookies = Implementations.of(CookieManager.class, phone.service(Cookies.class));
    }

    public WebViewFactoryProvider provider() {
        return provider;
    }

    @Answers
    WebViewProvider createWebView(Call call) {
        return Implementations.of(
                WebViewProvider.class,
                new Browser(phone, call.get(WebView.class), call.get(WebView.PrivateAccess.class)));
    }

    @Answers
    CookieManager getCookieManager() {
        return cookies;
    }

    @Answers({"getStatics", "getServiceWorkerController"})
    Object sameAgain(Call call) {
        return Implementations.of(call.returnType(), this);
    }

    @Answers({
        "getGeolocationPermissions",
        "getWebIconDatabase",
        "getWebStorage",
        "getWebViewDatabase",
        "getTracingController",
        "getServiceWorkerWebSettings"
    })
    Object empty(Call call) {
        return Implementations.empty(call.returnType());
    }

    /** AndroidX looks here for the engine's extensions, and does without them. */
    @Answers
    ClassLoader getWebViewClassLoader() {
        return ClassLoader.getPlatformClassLoader();
    }

    @Answers
    String getDefaultUserAgent() {
        return USER_AGENT;
    }

    @Answers
    PackageInfo getCurrentWebViewPackage() {
        PackageInfo info = new PackageInfo();
        info.packageName = "com.android.webview";
        info.versionName = VERSION;
        info.applicationInfo = new ApplicationInfo();
        info.applicationInfo.packageName = info.packageName;
        return info;
    }
}
