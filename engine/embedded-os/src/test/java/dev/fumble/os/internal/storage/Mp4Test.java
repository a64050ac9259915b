package dev.fumble.os.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mp4parser.muxer.InMemRandomAccessSourceImpl;
import org.mp4parser.muxer.Movie;
import org.mp4parser.muxer.Track;
import org.mp4parser.muxer.builder.DefaultMp4Builder;
import org.mp4parser.muxer.container.mp4.MovieCreator;
import org.mp4parser.muxer.tracks.AppendTrack;
import org.mp4parser.muxer.tracks.ClippedTrack;

class Mp4Test {
    @ParameterizedTest
    @ValueSource(strings = {"vide", "soun"})
    void the_library_that_apps_use_can_cut_and_join_a_recording(String kind) throws IOException {
        Track whole = onlyTrack(kind.equals("vide") ? Mp4.video(2_000) : Mp4.sound(2_000));
        Movie edited = new Movie(List.of(new AppendTrack(new ClippedTrack(whole, 5, 10), whole)));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        new DefaultMp4Builder().build(edited).writeContainer(Channels.newChannel(file));

        Track read = onlyTrack(file.toByteArray());

        assertThat(read.getHandler()).isEqualTo(kind);
        assertThat(read.getDuration() * 1_000 / read.getTrackMetaData().getTimescale())
                .isEqualTo(2_500);
    }

    private static Track onlyTrack(byte[] file) throws IOException {
        List<Track> tracks = MovieCreator.build(
                        Channels.newChannel(new ByteArrayInputStream(file)),
                        new InMemRandomAccessSourceImpl(file),
                        "clip")
                .getTracks();
        assertThat(tracks).hasSize(1);
        return tracks.get(0);
    }
}
