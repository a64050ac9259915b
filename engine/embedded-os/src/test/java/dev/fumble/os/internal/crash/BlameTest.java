package dev.fumble.os.internal.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.fumble.core.device.Limitation;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BlameTest {
    private static final String APP = "com.example.Main.onClick:7";
    private static final String SERVICE = "dev.fumble.os.internal.am.Services.start:3";

    @Test
    void what_the_app_or_the_framework_throws_for_it_is_the_apps() {
        assertThat(title(Traces.at(new NullPointerException(), APP))).isEmpty();
        assertThat(title(Traces.at(new NullPointerException(), "android.widget.Toast.show:1", APP)))
                .isEmpty();
        assertThat(title(Traces.at(new NumberFormatException(), "java.lang.Integer.parseInt:1", APP, SERVICE)))
                .isEmpty();
    }

    @Test
    void what_our_code_throws_is_ours_even_when_it_is_wrapped() {
        Throwable ours = Traces.at(new IllegalStateException(), "java.util.Optional.get:1", SERVICE, APP);

        assertThat(title(Traces.at(new RuntimeException(ours), APP)))
                .contains("The embedded device failed in Services.start with IllegalStateException");
    }

    @Test
    void a_refusal_that_android_would_make_is_the_apps() {
        assertThat(title(Refusal.of(Traces.at(new SecurityException(), SERVICE, APP))))
                .isEmpty();
    }

    @Test
    void a_null_pointer_with_no_app_code_on_the_stack_is_ours() {
        assertThat(title(Traces.at(
                        new NullPointerException(), "android.view.ViewRootImpl.draw:1", "android.os.Looper.loop:2")))
                .contains("The framework failed by itself in ViewRootImpl");
    }

    @Test
    void a_stack_overflow_belongs_to_the_frames_that_repeat() {
        assertThat(title(overflow(SERVICE, APP, "android.view.View.performClick:1")))
                .isEmpty();
        assertThat(title(overflow(APP, APP, SERVICE))).contains("The embedded device recursed in Services");
    }

    private static Throwable overflow(String top, String... cycle) {
        List<String> frames = new ArrayList<>(List.of(top));
        Collections.nCopies(20, List.of(cycle)).forEach(frames::addAll);
        return Traces.at(new StackOverflowError(), frames.toArray(String[]::new));
    }

    @Test
    void missing_native_code_and_play_services_are_limitations() {
        assertThat(title(Traces.at(new UnsatisfiedLinkError("libx.so"), APP)))
                .contains("The app needs a native library, and the embedded device runs none");
        assertThat(title(Traces.at(new IllegalStateException(), "com.google.android.gms.common.Api.get:1", APP)))
                .contains(Blame.PLAY_SERVICES);
    }

    @ParameterizedTest
    @MethodSource
    void what_only_the_jvm_refuses_or_lacks_is_ours(Throwable thrown, String limitation) {
        assertThat(title(Traces.at(new RuntimeException(thrown), APP)))
                .hasValueSatisfying(title -> assertThat(title).endsWith(limitation));
    }

    static Stream<Arguments> what_only_the_jvm_refuses_or_lacks_is_ours() {
        String cast = "dev.fumble.os.internal.zygote.AppClassLoader cannot be cast to dalvik.system.PathClassLoader";
        String lookBehind = "Look-behind group does not have an obvious maximum length";
        return Stream.of(
                arguments(Traces.at(new ClassCastException(cast), APP), "in place of AppClassLoader"),
                arguments(
                        Traces.at(new IllegalAccessException("Can not set static final int field A.B to 1"), APP),
                        "static final field"),
                arguments(
                        Traces.at(
                                new IllegalArgumentException("port out of range"),
                                "java.net.InetSocketAddress.checkPort:1",
                                "sun.net.NetworkClient.doConnect:1",
                                APP),
                        "a request that Android may accept"),
                arguments(
                        Traces.at(new PatternSyntaxException(lookBehind, "(?<=(ab|c){1,2})", 14), APP),
                        "a look-behind that Android may accept"),
                arguments(
                        Traces.at(
                                new ClassNotFoundException("plugin.Main"),
                                "dalvik.system.BaseDexClassLoader.findClass:1",
                                APP),
                        "no dex file at run time"),
                arguments(
                        Traces.at(new RuntimeException("Font asset not found /system/fonts/Roboto.ttf"), APP),
                        "lacks the file /system/fonts/Roboto.ttf"),
                arguments(
                        Traces.at(
                                new IllegalArgumentException("Required method missing"),
                                "android.net.http.X509TrustManagerExtensions.<init>:1",
                                APP),
                        "own TLS provider"),
                arguments(
                        Traces.at(
                                new ClassCastException(
                                        "com.sun.org.apache.xerces.Element cannot be cast to org.apache.harmony.Element"),
                                APP),
                        "do not mix with Android's"),
                arguments(Traces.at(missing("/proc/version"), APP), "lacks the file /proc/version"));
    }

    @Test
    void a_missing_file_of_the_apps_own_is_the_apps() {
        assertThat(title(Traces.at(missing("/data/data/app/files/system/notes"), APP)))
                .isEmpty();
    }

    @Test
    void what_android_refuses_too_stays_the_apps() {
        assertThat(title(Traces.at(new IllegalArgumentException("Unknown URL: /system/media/a.ogg"), APP)))
                .isEmpty();
        assertThat(title(Traces.at(
                        new IllegalArgumentException("timeouts can't be negative"),
                        "sun.net.www.protocol.http.HttpURLConnection.setConnectTimeout:1",
                        APP)))
                .isEmpty();
    }

    private static Throwable missing(String path) {
        return new FileNotFoundException(path + ": open failed: ENOENT (No such file or directory)");
    }

    @Test
    void a_missing_class_is_ours_only_if_it_belongs_to_the_platform() {
        assertThat(title(Traces.at(new ClassNotFoundException("com.example.Gone"), APP)))
                .isEmpty();
        assertThat(title(Traces.at(new ClassNotFoundException("android.net.http.Gone"), APP)))
                .contains("The embedded device lacks the class android.net.http.Gone");
    }

    @Test
    void a_rule_holds_for_an_exception_that_has_no_frames() {
        assertThat(title(Traces.at(new NoSuchMethodError("gone")))).contains("The embedded device lacks gone");
    }

    private static Optional<String> title(Throwable thrown) {
        return Blame.limitation(thrown, new Gaps()).map(Limitation::title);
    }
}
