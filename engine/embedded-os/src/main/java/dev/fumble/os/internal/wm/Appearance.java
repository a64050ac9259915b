package dev.fumble.os.internal.wm;

import android.app.UiModeManager;
import android.content.Intent;
import android.content.res.Configuration;
import android.os.LocaleList;
import android.util.DisplayMetrics;
import dev.fumble.os.internal.am.Lifecycle;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.providers.SettingsStore;
import dev.fumble.os.internal.services.SystemBroadcasts;
import java.util.Locale;

/** What the user has chosen in Settings of the configuration that every app gets. */
@Serves("IUiModeManager")
public final class Appearance implements SystemService {
    public static final int DEFAULT_DENSITY = DisplayMetrics.DENSITY_XHIGH;

    private final Phone phone;
    private Locale locale = Locale.US;
    private boolean night;
    private float fontScale = 1;
    private int density = DEFAULT_DENSITY;

    Appearance(Phone phone) {
        this.phone = phone;
    }

    public Locale locale() {
        return locale;
    }

    public int density() {
        return density;
    }

    public void setLocale(Locale wanted) {
        if (!wanted.equals(locale)) {
            locale = wanted;
            changed("system", "system_locales", wanted.toLanguageTag());
            phone.service(SystemBroadcasts.class).send(new Intent(Intent.ACTION_LOCALE_CHANGED));
        }
    }

    public void setNight(boolean wanted) {
        if (wanted != night) {
            night = wanted;
            changed("secure", "ui_night_mode", getNightMode());
        }
    }

    public void setFontScale(float wanted) {
        if (wanted != fontScale) {
            fontScale = wanted;
            changed("system", "font_scale", wanted);
        }
    }

    public void setDensity(int wanted) {
        if (wanted != density) {
            // Apps from before Android 7 do not expect the density to change, so Android ends their processes.
            if (phone.app().targetSdk() < 24) {
                phone.process().kill();
            }
            density = wanted;
            changed("secure", "display_density_forced", wanted == DEFAULT_DENSITY ? "" : wanted);
        }
    }

    private void changed(String table, String name, Object value) {
        phone.service(SettingsStore.class).put(table, name, value.toString());
        phone.service(PhoneDisplay.class).changed();
        phone.service(Lifecycle.class).update();
    }

    @Answers
    int getNightMode() {
        return night ? UiModeManager.MODE_NIGHT_YES : UiModeManager.MODE_NIGHT_NO;
    }

    void applyTo(Configuration configuration) {
        configuration.setLocales(new LocaleList(locale));
        configuration.fontScale = fontScale;
        configuration.densityDpi = density;
        configuration.uiMode = Configuration.UI_MODE_TYPE_NORMAL
                | (night ? Configuration.UI_MODE_NIGHT_YES : Configuration.UI_MODE_NIGHT_NO);
    }
}
