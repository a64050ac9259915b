package dev.fumble.os.internal.phone;

import java.io.IOException;
import java.io.ObjectOutput;

/** A service that holds something for the app which would outlast a restart of the phone. */
public interface KeepsAppData extends SystemService {
    /** Writes no object of the app's or the framework's classes, since those may not be serialisable. */
    void save(ObjectOutput out) throws IOException;

    /** Reads what {@link #save} wrote, on a phone on which the app has not started yet. */
    void restore(SavedApp.Input in) throws IOException;
}
