package dev.fumble.report.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.screen.Bounds;
import dev.fumble.report.internal.Folders;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PictureTest {
    @Test
    void the_mark_frames_the_widget_after_shrinking_and_survives_a_photograph() {
        int[] noise = new Random(1).ints(200 * 400, 0, 0x800000).toArray();

        Picture marked = Picture.decode(new Picture(200, 400, noise)
                        .within(200, new Bounds(40, 100, 200, 160))
                        .encode())
                .orElseThrow();

        assertThat(List.of(marked.width(), marked.height())).containsExactly(100, 200);
        assertThat(List.of(marked.pixel(19, 65), marked.pixel(50, 49), marked.pixel(50, 80), marked.pixel(99, 65)))
                .containsOnly(Picture.MARK);
        assertThat(List.of(marked.pixel(20, 65), marked.pixel(50, 50), marked.pixel(50, 79), marked.pixel(10, 65)))
                .doesNotContain(Picture.MARK);
    }

    @Test
    void flat_colours_are_kept_exactly_and_shrinking_averages() {
        Picture stripes = new Picture(
                4, 2, new int[] {0xfafafa, 0xfafafa, 0x000000, 0x204060, 0xfafafa, 0xfafafa, 0x000000, 0x204060});

        Picture small = Picture.decode(stripes.within(2).encode()).orElseThrow();

        assertThat(List.of(small.pixel(0, 0), small.pixel(1, 0))).containsExactly(0xfafafa, 0x102030);
    }

    @Test
    void what_is_no_image_is_no_picture() {
        assertThat(Picture.decode(new byte[0])).isEmpty();
        assertThat(Picture.decode(Arrays.copyOf(Folders.blank(50, 50), 60))).isEmpty();
    }
}
