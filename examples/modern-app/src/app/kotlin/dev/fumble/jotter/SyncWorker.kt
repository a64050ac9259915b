package dev.fumble.jotter

import android.content.Context
import androidx.work.CoroutineWorker
import androidx.work.WorkerParameters
import kotlinx.coroutines.flow.first

class SyncWorker(context: Context, parameters: WorkerParameters) : CoroutineWorker(context, parameters) {
    override suspend fun doWork(): Result {
        val app = applicationContext.app
        val session = app.sessions.current.first() ?: return Result.failure()
        return if (app.backend.upload(session, app.graph.notes().count())) Result.success() else Result.failure()
    }
}
