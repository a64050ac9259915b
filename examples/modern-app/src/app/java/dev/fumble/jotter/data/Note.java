package dev.fumble.jotter.data;

import androidx.room.Entity;
import androidx.room.PrimaryKey;

/** One row of the database. */
@Entity
public class Note {
    @PrimaryKey(autoGenerate = true)
    public long id;

    public String text;

    public Note(String text) {
        this.text = text;
    }
}
