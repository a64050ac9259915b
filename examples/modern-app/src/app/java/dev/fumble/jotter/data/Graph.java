package dev.fumble.jotter.data;

import android.content.Context;
import androidx.room.Room;
import dagger.BindsInstance;
import dagger.Component;
import dagger.Module;
import dagger.Provides;
import javax.inject.Singleton;
import okhttp3.OkHttpClient;

/** What Dagger builds. This package is Java, so that plain annotation processing is enough. */
@Singleton
@Component(modules = Graph.Parts.class)
public interface Graph {
    Notes notes();

    OkHttpClient http();

    /** Takes what Dagger cannot make. */
    @Component.Factory
    interface Factory {
        Graph create(@BindsInstance Context context);
    }

    /** Makes the libraries' objects. */
    @Module
    interface Parts {
        @Provides
        @Singleton
        static Notes notes(Context context) {
            return Room.databaseBuilder(context, NoteDatabase.class, "notes.db")
                    .build()
                    .notes();
        }

        @Provides
        @Singleton
        static OkHttpClient http() {
            return new OkHttpClient();
        }
    }
}
