package dev.fumble.strategies.internal.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.screen.Widget;
import org.junit.jupiter.api.Test;

class PhrasesTest {
    @Test
    void no_widget_gets_the_verdict_of_another() {
        Phrases saving = Phrases.anywhere("save");
        for (int i = 0; i < 2000; i++) {
            assertThat(saving.areOn(button("button" + i, "Save"))).isTrue();
            assertThat(saving.areOn(button("button" + i, "Unsaved"))).isFalse();
            assertThat(saving.areOn(button("actionSave", "No. " + i))).isTrue();
        }
    }

    private static Widget button(String id, String text) {
        return Widget.builder("android.widget.Button").id(id).text(text).build();
    }
}
