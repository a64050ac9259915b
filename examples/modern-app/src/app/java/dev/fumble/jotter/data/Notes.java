package dev.fumble.jotter.data;

import androidx.room.Dao;
import androidx.room.Insert;
import androidx.room.Query;
import java.util.List;
import kotlinx.coroutines.flow.Flow;

/** The queries, which Room implements. */
@Dao
public interface Notes {
    @Query("SELECT * FROM Note ORDER BY id")
    Flow<List<Note>> watch();

    @Query("SELECT COUNT(*) FROM Note")
    int count();

    @Insert
    void add(Note note);
}
