package dev.fumble.jvm.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibcoreTest extends WorkerTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            \\w+ żółw true
            (?i)É é true
            [[:alpha:]]+ word true
            [[:^digit:]] 1 false
            \\p{Han}\\p{Letter}\\p{Currency_Symbol} 字a$ true
            a(?#note)b ab true
            \\U00000041{2} AA true
            [^\\x9-\\xd]\\x41 aA true
            \\{[^}]*\\} {a} true
            \\Q}\\E[]}] }] true
            \\{[^}]*} {a} PatternSyntaxException
            \\p{Nonsense} a PatternSyntaxException
            """)
    void patterns_mean_what_they_mean_to_icu(String regex, String input, String outcome) {
        assertThat(worker.run("Library.matches " + regex + " " + input)).isEqualTo(outcome);
    }

    @Test
    void old_levels_keep_their_old_behaviour_and_new_ones_do_not(@TempDir Path other) throws IOException {
        assertThat(worker.run("Library.byLevel")).isEqualTo("[, a, b] ok ok ok");
        try (TestWorker recent = new TestWorker(other, "-Dapi=35")) {
            assertThat(recent.run("Library.byLevel"))
                    .isEqualTo("[a, b] IllegalArgumentException ClassCastException ConcurrentModificationException");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "33, ok ok true ok iw",
        "34, IllegalArgumentException ClassCastException false IllegalArgumentException iw",
        "35, IllegalArgumentException ClassCastException false IllegalArgumentException he"
    })
    void a_new_phone_is_strict_only_with_apps_that_target_it(int target, String outcomes, @TempDir Path other)
            throws IOException {
        try (TestWorker recent = new TestWorker(other, "-Dapi=35", "-Dtarget=" + target)) {
            assertThat(recent.run("Library.byTarget")).isEqualTo(outcomes);
            assertThat(recent.run("Library.stillRefused"))
                    .isEqualTo("IllegalArgumentException ClassCastException IllegalArgumentException");
        }
    }

    @Test
    void what_only_old_apps_may_do_gives_the_values_of_android() {
        assertThat(worker.run("Library.lenientValues"))
                .isEqualTo("x$a 00000001-0002-0003-0004-000000000005 Agustus in id");
    }

    @Test
    void a_stream_does_not_close_a_descriptor_that_it_was_lent() {
        assertThat(worker.run("Library.borrowedDescriptor")).isEqualTo("1 IOException false");
    }

    @Test
    void a_list_may_lose_its_last_element_in_a_loop_but_not_the_one_before() {
        assertThat(worker.run("Library.removingWhileIterating")).isEqualTo("ok ConcurrentModificationException");
    }

    @Test
    void the_app_sees_a_phones_properties_and_none_of_the_hosts() {
        assertThat(repeated("Library.properties")).isEqualTo("Dalvik null set /sdcard null 256 /data/data/app");
    }

    @Test
    void android_names_of_ciphers_and_providers_work() {
        assertThat(worker.run("Library.crypto")).isEqualTo("16 17 32 ok NoSuchProviderException");
    }

    @Test
    void threads_dates_and_reflection_behave_as_on_android() {
        assertThat(worker.run("Library.miscellany"))
                .isEqualTo("miscellany UnsupportedOperationException Wednesday c ok [[:alpha:]] 2 [a, b, c, d]");
    }

    @Test
    void messages_are_worded_as_on_android() {
        assertThat(worker.run("Library.messages").split("\\|"))
                .containsExactly(
                        "Attempt to invoke virtual method 'java.lang.String[] java.lang.String.split(java.lang.String, int)' on a null object reference",
                        "Attempt to invoke interface method 'boolean java.util.List.add(java.lang.Object)' on a null object reference",
                        "Attempt to get length of null array",
                        "length=1; index=2",
                        "divide by zero",
                        "java.lang.String cannot be cast to java.lang.Integer",
                        "s == null");
    }
}
