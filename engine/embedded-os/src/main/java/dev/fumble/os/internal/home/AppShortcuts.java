package dev.fumble.os.internal.home;

import android.content.Context;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.ShortcutInfo;
import android.content.res.Resources;
import android.content.res.XmlResourceParser;
import android.util.Log;
import android.util.Xml;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.pm.Components;
import dev.fumble.os.internal.services.AppContext;
import dev.fumble.os.internal.services.PinnedShortcuts;
import dev.fumble.os.internal.services.Shortcuts;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** The shortcuts of the app's manifest, those that it has made, and those that it has pinned. */
final class AppShortcuts {
    private static final String ANDROID = "http://schemas.android.com/apk/res/android";
    private static final String META_DATA = "android.app.shortcuts";

    private static final int SURFACE_LAUNCHER = 1;

    /** Android gives these to the first intent of each shortcut in a manifest. */
    private static final int AFRESH = Intent.FLAG_ACTIVITY_NEW_TASK | Intent.FLAG_ACTIVITY_CLEAR_TASK;

    private final Phone phone;

    /** The activities of {@code intents} open on top of each other. */
    record Shortcut(boolean pinned, String label, List<Intent> intents) {}

    AppShortcuts(Phone phone) {
        this.phone = phone;
    }

    boolean exist() {
        return !declarers().isEmpty()
                || !phone.service(Shortcuts.class).getDynamicShortcuts().isEmpty()
                || !phone.service(PinnedShortcuts.class).all().isEmpty();
    }

    /** Only those that lead into the app. */
    List<Shortcut> list() {
        List<Shortcut> all = new ArrayList<>();
        for (ActivityInfo activity : declarers()) {
            phone.process().onMainThread(() -> declaredBy(activity)).ifPresent(all::addAll);
        }
        for (ShortcutInfo made : phone.service(Shortcuts.class).getDynamicShortcuts()) {
            if (Api.atLeast(33)
                    && Reflect.ask(made, "isExcludedFromSurfaces", SURFACE_LAUNCHER)
                            .equals(true)) {
                continue;
            }
            all.add(of(made, false));
        }
        for (ShortcutInfo pinned : phone.service(PinnedShortcuts.class).all()) {
            if (pinned.isEnabled()) {
                all.add(of(pinned, true));
            }
        }
        Components components = phone.service(Components.class);
        all.removeIf(shortcut -> shortcut.intents().isEmpty()
                || shortcut.intents().stream()
                        .anyMatch(intent -> components.activities(intent, true).isEmpty()));
        return all;
    }

    private static Shortcut of(ShortcutInfo made, boolean pinned) {
        return new Shortcut(
                pinned,
                Objects.toString(made.getShortLabel(), made.getId()),
                List.of(Objects.requireNonNullElse(made.getIntents(), new Intent[0])));
    }

    private List<ActivityInfo> declarers() {
        Intent icon = new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_LAUNCHER);
        return phone.service(Components.class).activities(icon, false).stream()
                .filter(activity -> activity.metaData != null && activity.metaData.containsKey(META_DATA))
                .toList();
    }

    private static List<Shortcut> declaredBy(ActivityInfo activity) {
        Context context = AppContext.get();
        List<Shortcut> declared = new ArrayList<>();
        try (XmlResourceParser xml = activity.loadXmlMetaData(context.getPackageManager(), META_DATA)) {
            while (xml != null && xml.next() != XmlPullParser.END_DOCUMENT) {
                if (xml.getEventType() == XmlPullParser.START_TAG
                        && xml.getName().equals("shortcut")
                        && xml.getAttributeBooleanValue(ANDROID, "enabled", true)) {
                    int label = xml.getAttributeResourceValue(ANDROID, "shortcutShortLabel", 0);
                    // Android drops one whose label is no resource.
                    if (label != 0) {
                        declared.add(
                                new Shortcut(false, context.getString(label), intents(context.getResources(), xml)));
                    }
                }
            }
        } catch (IOException | XmlPullParserException | Resources.NotFoundException e) {
            Logcat.add(Log.WARN, "ShortcutService", "Cannot read the shortcuts of " + activity.name + ": " + e);
        }
        return declared;
    }

    /** Reads to the end of the shortcut. */
    private static List<Intent> intents(Resources resources, XmlResourceParser xml)
            throws IOException, XmlPullParserException {
        List<Intent> intents = new ArrayList<>();
        int depth = xml.getDepth();
        while (xml.next() != XmlPullParser.END_TAG || xml.getDepth() > depth) {
            if (xml.getEventType() == XmlPullParser.START_TAG && xml.getName().equals("intent")) {
                Intent intent = Intent.parseIntent(resources, xml, Xml.asAttributeSet(xml));
                intents.add(intents.isEmpty() ? intent.addFlags(AFRESH) : intent);
            }
        }
        return intents.stream().anyMatch(intent -> intent.getAction() == null) ? List.of() : intents;
    }
}
