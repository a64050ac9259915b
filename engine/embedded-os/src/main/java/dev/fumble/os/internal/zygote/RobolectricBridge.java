package dev.fumble.os.internal.zygote;

import dev.fumble.os.internal.link.FrameworkPreparer;
import dev.fumble.os.internal.link.FrameworkResources;
import dev.fumble.os.internal.storage.Storage;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Filter;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.ResourcesMode;
import org.robolectric.annotation.SQLiteMode;
import org.robolectric.config.ConfigurationRegistry;
import org.robolectric.interceptors.AndroidInterceptors;
import org.robolectric.internal.bytecode.Interceptors;
import org.robolectric.internal.bytecode.InvokeDynamicSupport;
import org.robolectric.internal.bytecode.RobolectricInternals;
import org.robolectric.internal.bytecode.ShadowInfo;
import org.robolectric.internal.bytecode.ShadowInvalidator;
import org.robolectric.internal.bytecode.ShadowMap;
import org.robolectric.internal.bytecode.ShadowWrangler;
import org.robolectric.sandbox.ShadowMatcher;

/**
 * Starts the parts of Robolectric that its framework jar and shadows call. Its test runner and class loader are not
 * needed: the jar is instrumented already, and a worker runs one API level for life.
 */
final class RobolectricBridge {
    private RobolectricBridge() {}

    static void start(Path frameworkFolder, Path androidJar) throws IOException {
        ShadowMap.Builder shadows = new ShadowMap.Builder();
        for (String line : Files.readAllLines(frameworkFolder.resolve(FrameworkPreparer.SHADOW_TABLE))) {
            String[] columns = line.split(" ", -1);
            Reflect.call(shadows, "addShadowClass", columns[0], columns[1], Boolean.valueOf(columns[2]));
        }
        org.robolectric.util.PerfStatsCollector.getInstance().setEnabled(false);
        Interceptors interceptors = new Interceptors(AndroidInterceptors.all());
        ShadowWrangler dispatch = new ShadowWrangler(shadows.build(), new LevelMatcher(), interceptors, List.of());
        Reflect.set(InvokeDynamicSupport.class, "INTERCEPTORS", interceptors);
        Reflect.set(RobolectricInternals.class, "classHandler", dispatch);
        Reflect.set(RobolectricInternals.class, "shadowInvalidator", new ShadowInvalidator());
        Reflect.set(RobolectricInternals.class, "classLoader", RobolectricBridge.class.getClassLoader());
        Reflect.set(RuntimeEnvironment.class, "apiLevel", Api.LEVEL);
        RuntimeEnvironment.setAndroidFrameworkJarPath(FrameworkResources.find(frameworkFolder, androidJar));
        // Pipes and shared memory are files in this folder, which the sandbox takes for a path of the phone.
        Reflect.set(RuntimeEnvironment.getTempDirectory(), "basePath", Path.of(Storage.KERNEL_FILES));
        ConfigurationRegistry.instance = new ConfigurationRegistry(Map.of(
                GraphicsMode.Mode.class, Api.atLeast(26) ? GraphicsMode.Mode.NATIVE : GraphicsMode.Mode.LEGACY,
                SQLiteMode.Mode.class, SQLiteMode.Mode.NATIVE,
                ResourcesMode.Mode.class, ResourcesMode.Mode.BINARY));
    }

    private static final class LevelMatcher implements ShadowMatcher {
        @Override
        public boolean matches(ShadowInfo shadow) {
            return shadow.supportsSdk(Api.LEVEL);
        }

        @Override
        public boolean matches(Method method) {
            Implementation implementation = method.getAnnotation(Implementation.class);
            if (implementation != null) {
                return covers(implementation.minSdk(), implementation.maxSdk());
            }
            Filter filter = method.getAnnotation(Filter.class);
            return filter != null && covers(filter.minSdk(), filter.maxSdk());
        }

        private static boolean covers(int min, int max) {
            return Api.LEVEL >= min && (max == -1 || Api.LEVEL <= max);
        }
    }
}
