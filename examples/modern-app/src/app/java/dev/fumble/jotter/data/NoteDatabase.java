package dev.fumble.jotter.data;

import androidx.room.Database;
import androidx.room.RoomDatabase;

/** The database, which Room implements. */
@Database(entities = Note.class, version = 1, exportSchema = false)
public abstract class NoteDatabase extends RoomDatabase {
    public abstract Notes notes();
}
