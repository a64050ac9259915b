package dev.fumble.os.internal.providers;

import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.storage.Storage;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Tables;
import java.io.File;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The databases of the system's providers. Each is made from its {@code .sql} file when a run first needs it. */
final class Databases implements SystemService {
    private static final Map<String, List<String>> SCRIPTS = new ConcurrentHashMap<>();

    private final Map<String, SQLiteDatabase> open = new HashMap<>();
    private final Set<String> created = new HashSet<>();

    Databases() {}

    SQLiteDatabase open(String name, Consumer<SQLiteDatabase> seed) {
        SQLiteDatabase database = open.get(name);
        if (database == null) {
            database = openUnjournaled(new File(Storage.SYSTEM_DATA, name + ".db"));
            if (!created.contains(name)) {
                create(database, name, seed);
                created.add(name);
            }
            open.put(name, database);
        }
        return database;
    }

    private static SQLiteDatabase openUnjournaled(File file) {
        if (!Api.atLeast(28)) {
            SQLiteDatabase database = SQLiteDatabase.openOrCreateDatabase(file, null);
            DatabaseUtils.stringForQuery(database, "PRAGMA journal_mode=MEMORY", null);
            database.execSQL("PRAGMA synchronous=OFF");
            return database;
        }
        return SQLiteDatabase.openDatabase(
                file,
                new SQLiteDatabase.OpenParams.Builder()
                        .addOpenFlags(SQLiteDatabase.CREATE_IF_NECESSARY)
                        .setJournalMode("MEMORY")
                        .setSynchronousMode("OFF")
                        .build());
    }

    private static void create(SQLiteDatabase database, String name, Consumer<SQLiteDatabase> seed) {
        database.beginTransaction();
        try {
            SCRIPTS.computeIfAbsent(name, Databases::statements).forEach(database::execSQL);
            seed.accept(database);
            database.setTransactionSuccessful();
        } finally {
            database.endTransaction();
        }
    }

    /** A statement ends with a semicolon at the end of a line. */
    private static List<String> statements(String name) {
        return List.of(Tables.lines(Databases.class, name + ".sql").stream()
                .filter(line -> !line.startsWith("--"))
                .collect(Collectors.joining("\n", "", "\n"))
                .split(";\n"));
    }

    /** Every connection is closed with the process. The files stay. */
    @Override
    public void processDied() {
        open.clear();
    }
}
