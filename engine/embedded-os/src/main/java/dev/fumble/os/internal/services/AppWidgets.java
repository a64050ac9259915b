package dev.fumble.os.internal.services;

import android.appwidget.AppWidgetManager;
import android.appwidget.AppWidgetProviderInfo;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.PackageManager;
import android.content.res.XmlResourceParser;
import android.os.Bundle;
import android.util.Log;
import android.util.SizeF;
import android.widget.RemoteViews;
import com.android.internal.appwidget.IAppWidgetHost;
import com.android.internal.util.XmlUtils;
import dev.fumble.os.internal.am.Broadcasts;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Components;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.xmlpull.v1.XmlPullParserException;

/** The app's widgets, on the home screen or in a host of its own. No other app offers any. */
@Serves("IAppWidgetService")
public final class AppWidgets implements SystemService {
    private static final String ANDROID = "http://schemas.android.com/apk/res/android";
    private static final int HOME_SCREEN = -1;

    // Four cells by two, in dp.
    private static final SizeF UPRIGHT = new SizeF(320, 220);
    private static final SizeF SIDEWAYS = new SizeF(560, 120);

    /** A clock sends one for as long as it runs. */
    private static final int MOST_PARTIAL_UPDATES = 20;

    private final Phone phone;
    private final Map<Integer, Placed> widgets = new TreeMap<>();
    private final Map<Integer, IAppWidgetHost> listeningHosts = new HashMap<>();
    private int lastId;

    private static final class Placed {
        final int host;
        final Bundle options = new Bundle();

        @Nullable
        ComponentName provider;

        /** The last full update, and the partial ones since. They are the app's own objects, and so are not merged. */
        final List<RemoteViews> updates = new ArrayList<>();

        Placed(int host) {
            this.host = host;
        }
    }

    AppWidgets(Phone phone) {
        this.phone = phone;
    }

    /** The receivers that offer a widget. */
    public List<ActivityInfo> providers() {
        return phone.service(Components.class).receivers(new Intent(AppWidgetManager.ACTION_APPWIDGET_UPDATE)).stream()
                .filter(receiver -> receiver.metaData != null
                        && receiver.metaData.containsKey(AppWidgetManager.META_DATA_APPWIDGET_PROVIDER))
                .toList();
    }

    /** The user puts a widget on the home screen. Gives its id, or nothing if the app has no such provider. */
    public OptionalInt addToHomeScreen(ComponentName provider) {
        int id = allocate(HOME_SCREEN);
        Bundle options = Objects.requireNonNull(widgets.get(id)).options;
        describeSize(options);
        if (!bind(id, provider)) {
            return OptionalInt.empty();
        }
        send(
                provider,
                new Intent(AppWidgetManager.ACTION_APPWIDGET_OPTIONS_CHANGED)
                        .putExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, id)
                        .putExtra(AppWidgetManager.EXTRA_APPWIDGET_OPTIONS, new Bundle(options)));
        return OptionalInt.of(id);
    }

    /** A launcher tells each widget its size in both orientations, and apps divide by it. */
    private static void describeSize(Bundle options) {
        options.putInt(
                AppWidgetManager.OPTION_APPWIDGET_HOST_CATEGORY, AppWidgetProviderInfo.WIDGET_CATEGORY_HOME_SCREEN);
        options.putInt(AppWidgetManager.OPTION_APPWIDGET_MIN_WIDTH, (int) UPRIGHT.getWidth());
        options.putInt(AppWidgetManager.OPTION_APPWIDGET_MAX_HEIGHT, (int) UPRIGHT.getHeight());
        options.putInt(AppWidgetManager.OPTION_APPWIDGET_MAX_WIDTH, (int) SIDEWAYS.getWidth());
        options.putInt(AppWidgetManager.OPTION_APPWIDGET_MIN_HEIGHT, (int) SIDEWAYS.getHeight());
        if (Api.atLeast(31)) {
            // A size is not yet parcelable in the level that this is compiled against.
            Reflect.call(
                    options, "putParcelableArrayList", "appWidgetSizes", new ArrayList<>(List.of(UPRIGHT, SIDEWAYS)));
        }
    }

    public List<Integer> onHomeScreen(ComponentName provider) {
        return Arrays.stream(ids(widget -> widget.host == HOME_SCREEN && provider.equals(widget.provider)))
                .boxed()
                .toList();
    }

    /** What the app has last given a widget to show, followed by its changes to that. */
    public List<RemoteViews> updatesOf(int id) {
        Placed widget = widgets.get(id);
        return widget == null ? List.of() : List.copyOf(widget.updates);
    }

    /** Gives each provider a widget on the home screen, or asks it to update those that it has. */
    public void addOrUpdateAll() {
        for (ActivityInfo receiver : providers()) {
            ComponentName provider = receiver.getComponentName();
            int[] ids = ids(widget -> provider.equals(widget.provider));
            if (ids.length == 0) {
                addToHomeScreen(provider);
            } else {
                send(
                        provider,
                        new Intent(AppWidgetManager.ACTION_APPWIDGET_UPDATE)
                                .putExtra(AppWidgetManager.EXTRA_APPWIDGET_IDS, ids));
            }
        }
    }

    public void clearHomeScreen() {
        Arrays.stream(ids(widget -> widget.host == HOME_SCREEN)).forEach(this::delete);
    }

    /** Adds the widget that this activity configures, and gives its id. Empty if it configures none. */
    public OptionalInt addConfiguredBy(String activity) {
        ComponentName provider = phone.process()
                .onMainThread(() -> describeProviders().stream()
                        .filter(info -> info.configure != null
                                && info.configure.getClassName().equals(activity))
                        .map(info -> info.provider)
                        .findFirst()
                        .orElse(null))
                .orElse(null);
        return provider == null ? OptionalInt.empty() : addToHomeScreen(provider);
    }

    @Answers
    boolean requestPinAppWidget(Call call) {
        return addToHomeScreen(call.get(ComponentName.class)).isPresent();
    }

    @Answers
    int allocateAppWidgetId(Call call) {
        return allocate(call.integer(0));
    }

    private int allocate(int host) {
        widgets.put(++lastId, new Placed(host));
        return lastId;
    }

    @Answers
    boolean bindAppWidgetId(Call call) {
        return bind(call.integer(0), call.optional(ComponentName.class));
    }

    private boolean bind(int id, @Nullable ComponentName provider) {
        Placed widget = widgets.get(id);
        if (widget == null || provider == null || receiver(provider).isEmpty()) {
            return false;
        }
        widget.provider = provider;
        if (ids(each -> provider.equals(each.provider)).length == 1) {
            send(provider, new Intent(AppWidgetManager.ACTION_APPWIDGET_ENABLED));
        }
        send(
                provider,
                new Intent(AppWidgetManager.ACTION_APPWIDGET_UPDATE)
                        .putExtra(AppWidgetManager.EXTRA_APPWIDGET_IDS, new int[] {id}));
        return true;
    }

    @Answers
    void deleteAppWidgetId(Call call) {
        delete(call.integer(0));
    }

    public void delete(int id) {
        Placed widget = widgets.remove(id);
        ComponentName provider = widget == null ? null : widget.provider;
        if (provider != null) {
            send(
                    provider,
                    new Intent(AppWidgetManager.ACTION_APPWIDGET_DELETED)
                            .putExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, id));
            if (ids(each -> provider.equals(each.provider)).length == 0) {
                send(provider, new Intent(AppWidgetManager.ACTION_APPWIDGET_DISABLED));
            }
        }
    }

    private void send(ComponentName provider, Intent intent) {
        phone.service(Broadcasts.class).send(intent.setComponent(provider));
    }

    @Answers
    int[] getAppWidgetIds(Call call) {
        return ids(widget -> widget.provider != null && widget.provider.equals(call.optional(ComponentName.class)));
    }

    @Answers
    int[] getAppWidgetIdsForHost(Call call) {
        return ids(widget -> widget.host == call.integer(0));
    }

    private int[] ids(Predicate<Placed> wanted) {
        return widgets.entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue()))
                .mapToInt(Map.Entry::getKey)
                .toArray();
    }

    @Answers
    List<Object> startListening(Call call) {
        listeningHosts.put(call.integer(0), call.get(IAppWidgetHost.class));
        return new ArrayList<>();
    }

    @Answers
    void stopListening(Call call) {
        listeningHosts.remove(call.integer(0));
    }

    @Answers({"updateAppWidgetIds", "updateAppWidgetProvider"})
    void update(Call call) {
        for (int id : Objects.requireNonNullElseGet(call.optional(int[].class), () -> getAppWidgetIds(call))) {
            Placed widget = widgets.get(id);
            if (widget != null) {
                RemoteViews views = call.optional(RemoteViews.class);
                widget.updates.clear();
                Optional.ofNullable(views).ifPresent(widget.updates::add);
                IAppWidgetHost host = listeningHosts.get(widget.host);
                if (host != null) {
                    Reflect.call(host, "updateAppWidget", id, views);
                }
            }
        }
    }

    @Answers
    void partiallyUpdateAppWidgetIds(Call call) {
        for (int id : call.get(int[].class)) {
            Placed widget = widgets.get(id);
            RemoteViews views = call.optional(RemoteViews.class);
            if (widget != null && views != null && !widget.updates.contains(views)) {
                widget.updates.add(views);
                if (widget.updates.size() > 1 + MOST_PARTIAL_UPDATES) {
                    widget.updates.remove(1);
                }
            }
        }
    }

    @Answers
    @Nullable
    RemoteViews getAppWidgetViews(Call call) {
        return updatesOf(call.integer(0)).stream().findFirst().orElse(null);
    }

    @Answers
    Bundle getAppWidgetOptions(Call call) {
        return widget(call).map(widget -> new Bundle(widget.options)).orElseGet(Bundle::new);
    }

    @Answers
    void updateAppWidgetOptions(Call call) {
        widget(call).ifPresent(widget -> widget.options.putAll(call.get(Bundle.class)));
    }

    @Answers
    @Nullable
    AppWidgetProviderInfo getAppWidgetInfo(Call call) {
        return widget(call)
                .map(widget -> widget.provider)
                .flatMap(this::receiver)
                .map(AppWidgets::describe)
                .orElse(null);
    }

    /** Only on the app's main thread. */
    @Answers("getInstalledProvidersForProfile")
    public List<AppWidgetProviderInfo> describeProviders() {
        return providers().stream().map(AppWidgets::describe).collect(Collectors.toCollection(ArrayList::new));
    }

    private Optional<Placed> widget(Call call) {
        return Optional.ofNullable(widgets.get(call.integer(0)));
    }

    private Optional<ActivityInfo> receiver(ComponentName name) {
        return providers().stream()
                .filter(info -> info.getComponentName().equals(name))
                .findFirst();
    }

    private static AppWidgetProviderInfo describe(ActivityInfo receiver) {
        PackageManager packages = AppContext.get().getPackageManager();
        AppWidgetProviderInfo info = new AppWidgetProviderInfo();
        info.provider = receiver.getComponentName();
        info.providerInfo = receiver;
        info.label = receiver.loadLabel(packages).toString();
        info.icon = receiver.getIconResource();
        info.widgetCategory = AppWidgetProviderInfo.WIDGET_CATEGORY_HOME_SCREEN;
        try (XmlResourceParser xml =
                receiver.loadXmlMetaData(packages, AppWidgetManager.META_DATA_APPWIDGET_PROVIDER)) {
            XmlUtils.nextElement(xml);
            info.initialLayout = xml.getAttributeResourceValue(ANDROID, "initialLayout", 0);
            info.previewImage = xml.getAttributeResourceValue(ANDROID, "previewImage", 0);
            String configure = xml.getAttributeValue(ANDROID, "configure");
            info.configure = configure == null ? null : new ComponentName(receiver.packageName, configure);
        } catch (IOException | XmlPullParserException e) {
            Logcat.add(Log.WARN, "AppWidgets", "Cannot read the description of " + info.provider + ": " + e);
        }
        return info;
    }

    @Override
    public void processDied() {
        listeningHosts.clear();
    }
}
