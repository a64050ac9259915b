package dev.fumble.protocol.internal;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import java.io.IOException;

/** Observations as bytes. */
final class ObservationCodec {
    private static final Ending[] ENDINGS = Ending.values();

    private ObservationCodec() {}

    static void write(MessageWriter out, Observation observation) {
        out.constant(observation.ending())
                .number(observation.performed())
                .optional(observation.screen().orElse(null), ScreenCodec::write);
        writeProbes(out, observation.newProbes());
        out.list(observation.activities(), MessageWriter::text)
                .list(observation.callbacks(), MessageWriter::text)
                .list(observation.operands(), MessageWriter::text)
                .list(observation.notifications(), MessageWriter::text)
                .optional(observation.failure().orElse(null), ObservationCodec::writeFailure)
                .list(observation.limitations(), ObservationCodec::writeLimitation);
    }

    static Observation read(MessageReader in, KnownScreens screens) throws IOException {
        return Observation.builder(in.constant(ENDINGS))
                .performed(in.number())
                .screen(in.flag() ? screens.read(in) : null)
                .newProbes(readProbes(in))
                .activities(in.list(MessageReader::text))
                .callbacks(in.list(MessageReader::text))
                .operands(in.list(MessageReader::text))
                .notifications(in.list(MessageReader::text))
                .failure(in.optional(part -> new Failure(part.text(), part.text())))
                .limitations(in.list(part -> new Limitation(part.text(), part.text(), part.text())))
                .build();
    }

    /** Probes come in ascending runs, so the step from one to the next mostly fits a byte. */
    private static void writeProbes(MessageWriter out, int[] probes) {
        out.number(probes.length);
        int previous = 0;
        for (int probe : probes) {
            out.number(probe - previous);
            previous = probe;
        }
    }

    private static int[] readProbes(MessageReader in) throws IOException {
        int[] probes = new int[in.count()];
        int previous = 0;
        for (int i = 0; i < probes.length; i++) {
            previous += in.number();
            probes[i] = previous;
        }
        return probes;
    }

    private static void writeFailure(MessageWriter out, Failure failure) {
        out.text(failure.thread()).text(failure.stack());
    }

    private static void writeLimitation(MessageWriter out, Limitation limitation) {
        out.text(limitation.title()).text(limitation.remedy()).text(limitation.detail());
    }
}
