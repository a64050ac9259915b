package dev.fumble.os.internal.web;

import android.webkit.WebSettings;
import dev.fumble.os.internal.binder.Implementations;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings of one web view: each getter returns what its setter was last given. */
final class Preferences implements Implementations.Fallback {
    private final Map<String, @Nullable Object> values = new HashMap<>();

    private Preferences() {
        for (String name : List.of(
                "supportzoom",
                "displayzoomcontrols",
                "allowcontentaccess",
                "loadsimagesautomatically",
                "mediaplaybackrequiresusergesture",
                "safebrowsingenabled")) {
            values.put(name, true);
        }
        values.putAll(Map.of(
                "cursivefontfamily", "cursive",
                "fantasyfontfamily", "fantasy",
                "fixedfontfamily", "monospace",
                "sansseriffontfamily", "sans-serif",
                "seriffontfamily", "serif",
                "databasepath", "",
                "pluginstate", WebSettings.PluginState.OFF));
        values.putAll(Map.of(
                "textzoom",
                100,
                "defaultfontsize",
                16,
                "defaultfixedfontsize",
                13,
                "minimumfontsize",
                8,
                "cachemode",
                WebSettings.LOAD_DEFAULT,
                "defaulttextencodingname",
                "UTF-8",
                "standardfontfamily",
                "sans-serif",
                "layoutalgorithm",
                WebSettings.LayoutAlgorithm.NORMAL,
                "defaultzoom",
                WebSettings.ZoomDensity.MEDIUM,
                "useragentstring",
                WebEngine.USER_AGENT));
    }

    static WebSettings newSettings() {
        return Implementations.of(WebSettings.class, new Object(), new Preferences());
    }

    @Override
    public @Nullable Object answer(String method, @Nullable Object[] arguments) {
        String name = method.replaceFirst("^(get|set)", "").toLowerCase(Locale.ROOT);
        if (arguments.length == 1 && arguments[0] != null) {
            values.put(name, arguments[0]);
        }
        return values.get(name);
    }
}
