package dev.fumble.os.internal.patch;

import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.FieldReader;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.robolectric.res.android.ApkAssetsCookie;
import org.robolectric.res.android.Asset;
import org.robolectric.res.android.AttributeResolution10;
import org.robolectric.res.android.AttributeResolution9;
import org.robolectric.res.android.CppApkAssets;
import org.robolectric.res.android.CppAssetManager2;
import org.robolectric.res.android.CppAssetManager2.Theme;
import org.robolectric.res.android.Ref;
import org.robolectric.res.android.ResTable_config;
import org.robolectric.res.android.ResXMLParser;
import org.robolectric.res.android.ResourceTypes.Res_value;

/**
 * Remembers look-ups of resources and styles from one app process to the next. Robolectric's Java port of Android's
 * resource code is slow, and every process asks it the same questions.
 *
 * <p>The linker sends the shadows' calls here by name and signature, so the names are Robolectric's. An answer depends
 * only on what has been done to the asset manager or the theme, so each has a number that stands for that history.
 */
@SuppressWarnings({"checkstyle:MethodName", "checkstyle:ParameterNumber", "IdentifierName"})
public final class ResourceCache {
    /** About 50 MB of styles. A large app needs a few thousand. */
    private static final int MAX_ENTRIES = 20_000;

    private static final int VALUES_PER_ATTRIBUTE = Api.atLeast(29) ? 7 : 6;

    private static final Map<List<?>, Integer> HISTORIES = new HashMap<>();
    private static final WeakNumbers HISTORY_OF = new WeakNumbers();
    private static final Map<CppAssetManager2, Integer> APKS_OF = new WeakHashMap<>();
    private static final Map<CppAssetManager2, String> CONFIGURATION_OF = new WeakHashMap<>();
    private static final Map<Ints, int[][]> STYLES = new HashMap<>();
    private static final Map<Ints, Resource> RESOURCES = new HashMap<>();

    private static final Map<String, byte[]> XML_FILES = new HashMap<>();
    private static @Nullable Asset lastOpened;
    private static String lastOpenedName = "";

    private static final Numbering ELEMENTS = new Numbering(MAX_ENTRIES);
    private static final Numbering WANTED = new Numbering(MAX_ENTRIES);
    private static final FieldReader ELEMENT_OF = new FieldReader(ResXMLParser.class, "mCurNode");
    private static @Nullable Object lastElement;
    private static int lastAttributes;

    private record Resource(ApkAssetsCookie cookie, Res_value value, ResTable_config config, Integer flags) {}

    private ResourceCache() {}

    public static boolean SetApkAssets(CppAssetManager2 assets, List<CppApkAssets> apks, boolean invalidate) {
        boolean result = assets.SetApkAssets(apks, invalidate);
        APKS_OF.put(assets, number(apks.stream().map(CppApkAssets::GetPath).toList()));
        recordState(assets);
        return result;
    }

    public static void SetConfiguration(CppAssetManager2 assets, ResTable_config configuration) {
        assets.SetConfiguration(configuration);
        CONFIGURATION_OF.put(assets, configuration.toString());
        recordState(assets);
    }

    public static boolean ApplyStyle(Theme theme, int style, boolean force) {
        record(theme, historyOf(theme), historyOf(theme.GetAssetManager()), style, force);
        return theme.ApplyStyle(style, force);
    }

    public static boolean SetTo(Theme theme, Theme source) {
        recordCopy(theme, source, "SetTo");
        return theme.SetTo(source);
    }

    public static boolean setTo(Theme theme, Theme source, boolean option) {
        recordCopy(theme, source, option);
        return theme.setTo(source, option);
    }

    public static void Clear(Theme theme) {
        HISTORY_OF.put(theme, 0);
        theme.Clear();
    }

    public static ApkAssetsCookie GetResource(
            CppAssetManager2 assets,
            int id,
            boolean mayBeBag,
            short density,
            Ref<Res_value> value,
            Ref<ResTable_config> config,
            Ref<Integer> flags) {
        Ints key = new Ints(historyOf(assets), id, mayBeBag ? 1 : 0, density);
        Resource known = RESOURCES.get(key);
        if (known == null) {
            ApkAssetsCookie cookie = assets.GetResource(id, mayBeBag, density, value, config, flags);
            known = remember(RESOURCES, key, new Resource(cookie, value.get(), config.get(), flags.get()));
        }
        value.set(known.value());
        config.set(known.config());
        flags.set(known.flags());
        return known.cookie();
    }

    public static @Nullable Asset OpenNonAsset(
            CppAssetManager2 assets, String path, ApkAssetsCookie cookie, Asset.AccessMode mode) {
        lastOpened = assets.OpenNonAsset(path, cookie, mode);
        lastOpenedName = APKS_OF.get(assets) + " " + cookie.intValue() + " " + path;
        return lastOpened;
    }

    /** Asked for the layout or drawable that has just been opened, which would be inflated from the APK each time. */
    public static byte[] getBuffer(Asset asset, boolean aligned) {
        return asset.equals(lastOpened) && lastOpenedName.endsWith(".xml")
                ? XML_FILES.computeIfAbsent(lastOpenedName, name -> asset.getBuffer(aligned))
                : asset.getBuffer(aligned);
    }

    public static void ApplyStyle(
            Theme theme,
            @Nullable ResXMLParser xml,
            int styleAttribute,
            int style,
            int[] wanted,
            int count,
            int[] values,
            int[] indices) {
        Ints key = styleKey(theme, xml, styleAttribute, style, wanted);
        int[][] known = STYLES.get(key);
        if (known != null) {
            System.arraycopy(known[0], 0, values, 0, known[0].length);
            System.arraycopy(known[1], 0, indices, 0, known[1].length);
            return;
        }
        if (Api.atLeast(29)) {
            AttributeResolution10.ApplyStyle(theme, xml, styleAttribute, style, wanted, count, values, indices);
        } else {
            AttributeResolution9.ApplyStyle(theme, xml, styleAttribute, style, wanted, count, values, indices);
        }
        remember(STYLES, key, new int[][] {
            Arrays.copyOf(values, count * VALUES_PER_ATTRIBUTE), Arrays.copyOf(indices, indices[0] + 1)
        });
    }

    private static Ints styleKey(Theme theme, @Nullable ResXMLParser xml, int styleAttribute, int style, int[] wanted) {
        int attributes = xml == null ? 0 : attributesOf(xml);
        return new Ints(
                historyOf(theme),
                historyOf(theme.GetAssetManager()),
                styleAttribute,
                style,
                attributes,
                WANTED.of(wanted));
    }

    /**
     * Strings come back as places in the element's own file, so equal attributes give equal answers in any file. Each
     * superclass of a view asks about the same element, so the last one is kept.
     */
    private static int attributesOf(ResXMLParser xml) {
        Object element = ELEMENT_OF.find(xml);
        if (element == null || !element.equals(lastElement)) {
            int count = xml.getAttributeCount();
            IntBuffer numbers = IntBuffer.allocate(2 + 3 * count).put(count).put(xml.indexOfStyle());
            for (int i = 0; i < count; i++) {
                numbers.put(xml.getAttributeNameResID(i))
                        .put(xml.getAttributeDataType(i))
                        .put(xml.getAttributeData(i));
            }
            lastElement = element;
            lastAttributes = ELEMENTS.of(numbers.array());
        }
        return lastAttributes;
    }

    private static <V> V remember(Map<Ints, V> cache, Ints key, V value) {
        if (cache.size() == MAX_ENTRIES) {
            cache.clear();
        }
        cache.put(key, value);
        return value;
    }

    private static void recordState(CppAssetManager2 assets) {
        record(assets, APKS_OF.getOrDefault(assets, 0), CONFIGURATION_OF.getOrDefault(assets, ""));
    }

    private static void recordCopy(Theme theme, Theme source, Object how) {
        if (!theme.equals(source)) {
            CppAssetManager2 from = source.GetAssetManager();
            CppAssetManager2 to = theme.GetAssetManager();
            record(theme, historyOf(source), historyOf(from), historyOf(to), from.equals(to), how);
        }
    }

    private static void record(Object subject, Object... history) {
        HISTORY_OF.put(subject, number(List.of(history)));
    }

    private static int number(List<?> history) {
        return HISTORIES.computeIfAbsent(history, key -> HISTORIES.size() + 1);
    }

    private static int historyOf(Object subject) {
        return HISTORY_OF.get(subject);
    }
}
