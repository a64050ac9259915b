package dev.fumble.os.internal.services;

import android.os.LocaleList;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.wm.Appearance;

/** Remembers the language that the app chose for itself. Its resources stay in the phone's language. */
@Serves("ILocaleManager")
final class AppLocales implements SystemService {
    private final Appearance appearance;
    private LocaleList chosen = LocaleList.getEmptyLocaleList();

    AppLocales(Phone phone) {
        appearance = phone.service(Appearance.class);
    }

    @Answers
    void setApplicationLocales(Call call) {
        chosen = call.get(LocaleList.class);
    }

    @Answers
    LocaleList getApplicationLocales() {
        return chosen;
    }

    @Answers
    LocaleList getSystemLocales() {
        return new LocaleList(appearance.locale());
    }
}
