package dev.fumble.os.internal.phone;

import dev.fumble.jvm.internal.boot.Entropy;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.storage.AppFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** What the app has stored, as bytes from which a phone in any worker can carry on. */
public final class SavedApp {
    /** Every reset writes these files anew, and they have to fit in one message. */
    private static final long MOST_FILE_BYTES = 64 << 20;

    private static final long MINUTE_MILLIS = 60_000;

    /** Any but that of a freshly booted phone. */
    private static final long SECOND_SEED = 1;

    private SavedApp() {}

    /** Gives back values in the order in which they were written. */
    public static final class Input {
        private final ObjectInputStream in;

        private Input(ObjectInputStream in) {
            this.in = in;
        }

        @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
        public <T> T next() throws IOException {
            try {
                return (T) in.readObject();
            } catch (ClassNotFoundException e) {
                throw new IOException(e);
            }
        }
    }

    /** Empty if the app has stored too much. */
    public static Optional<byte[]> of(Phone phone) {
        if (phone.service(AppFiles.class).size() > MOST_FILE_BYTES) {
            return Optional.empty();
        }
        List<KeepsAppData> keepers = phone.services().stream()
                .filter(KeepsAppData.class::isInstance)
                .map(KeepsAppData.class::cast)
                .toList();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeLong(VirtualClock.currentTimeMillis());
            out.writeInt(keepers.size());
            for (KeepsAppData keeper : keepers) {
                out.writeUTF(keeper.getClass().getName());
                keeper.save(out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot save the app's data", e);
        }
        return Optional.of(bytes.toByteArray());
    }

    public static void restore(Phone phone, byte[] saved) {
        long savedAt;
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(saved))) {
            savedAt = in.readLong();
            for (int left = in.readInt(); left > 0; left--) {
                phone.service(Class.forName(in.readUTF()).asSubclass(KeepsAppData.class))
                        .restore(new Input(in));
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("Cannot restore the app's data", e);
        }
        // No phone shows an app dates from its future, or draws again the UUIDs that are keys in its database.
        // A whole minute keeps runs equal although one login takes longer than another.
        VirtualClock.setWallClock((savedAt / MINUTE_MILLIS + 1) * MINUTE_MILLIS);
        Entropy.reset(SECOND_SEED);
    }
}
