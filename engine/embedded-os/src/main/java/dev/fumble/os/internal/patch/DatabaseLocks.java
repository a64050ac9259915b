package dev.fumble.os.internal.patch;

import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteConnection;
import android.database.sqlite.SQLiteDatabaseLockedException;
import android.os.SystemClock;
import dev.fumble.jvm.internal.boot.Scheduler;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.link.Patch.Mode;
import dev.fumble.os.internal.util.Reflect;
import java.util.HashMap;
import java.util.Map;

/**
 * Waits for a locked database in virtual time. SQLite would wait in native code, during which no other thread gets a turn
 * to end its transaction.
 */
public final class DatabaseLocks {
    private static final String CONNECTION = "android.database.sqlite.SQLiteConnection";

    /** Android's busy timeout. */
    private static final long PATIENCE_MILLIS = 2500;

    /** Android tries again this often while it fills the window of a cursor. */
    private static final int RETRIES_OF_A_QUERY = 50;

    private static final long PAUSE_MILLIS = 5;

    private static final Map<SQLiteConnection, Thread> TRANSACTIONS = new HashMap<>();
    private static long transactionsEnded;

    private DatabaseLocks() {}

    /** This is the first thing that a new connection does. */
    @Patch(value = CONNECTION, methods = "setPageSize", mode = Mode.BEFORE)
    public static void turnNativeWaitOff(SQLiteConnection connection) {
        long handle = Reflect.get(connection, "mConnectionPtr", Long.class);
        Object statement = Reflect.ask(connection, "nativePrepareStatement", handle, "PRAGMA busy_timeout=0");
        Reflect.call(connection, "nativeExecuteForLong", handle, statement);
        Reflect.call(connection, "nativeFinalizeStatement", handle, statement);
    }

    @Patch(value = CONNECTION, methods = "execute", mode = Mode.AFTER)
    public static void executed(SQLiteConnection connection, String sql) {
        int type = DatabaseUtils.getSqlStatementType(sql);
        if (type == DatabaseUtils.STATEMENT_BEGIN) {
            TRANSACTIONS.put(connection, Thread.currentThread());
        } else if (type == DatabaseUtils.STATEMENT_COMMIT || type == DatabaseUtils.STATEMENT_ABORT) {
            release(connection);
        }
    }

    @Patch(value = CONNECTION, methods = "dispose", mode = Mode.BEFORE)
    public static void release(SQLiteConnection connection) {
        transactionsEnded += TRANSACTIONS.remove(connection) == null ? 0 : 1;
    }

    @Patch(
            value = CONNECTION,
            methods = {
                "nativePrepareStatement",
                "nativeExecute",
                "nativeExecuteForLong",
                "nativeExecuteForString",
                "nativeExecuteForBlobFileDescriptor",
                "nativeExecuteForChangedRowCount",
                "nativeExecuteForLastInsertedRowId"
            },
            mode = Mode.RETRY_IF)
    public static boolean statementMayGoOn(SQLiteDatabaseLockedException locked) {
        return anotherTransactionEndsWithin(PATIENCE_MILLIS);
    }

    @Patch(value = CONNECTION, methods = "nativeExecuteForCursorWindow", mode = Mode.RETRY_IF)
    public static boolean queryMayGoOn(SQLiteDatabaseLockedException locked) {
        return anotherTransactionEndsWithin(PATIENCE_MILLIS * (1 + RETRIES_OF_A_QUERY));
    }

    /** Threads take turns between statements, so only a transaction holds a lock that waiting could free. */
    private static boolean anotherTransactionEndsWithin(long millis) {
        long ended = transactionsEnded;
        if (TRANSACTIONS.values().stream().allMatch(Thread.currentThread()::equals)) {
            return false;
        }
        for (long waited = 0; waited < millis && transactionsEnded == ended; waited += PAUSE_MILLIS) {
            // While background work is held back, the wait for it must not run out.
            Scheduler.beginSlowWork();
            SystemClock.sleep(PAUSE_MILLIS);
        }
        return transactionsEnded != ended;
    }
}
