package dev.fumble.jotter

import android.util.Log
import java.io.IOException
import java.net.URI
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import okhttp3.Credentials
import okhttp3.FormBody
import okhttp3.OkHttpClient
import okhttp3.Request

/** The server. It is careless with the password on purpose, so that tests can see that Fumble is not. */
class Backend(private val http: OkHttpClient) {
    /** The token, or null if the server refused or could not be reached. */
    suspend fun signIn(user: String, password: String): String? {
        val form = FormBody.Builder().add("user", user).add("password", password).build()
        return call(Request.Builder().url("http://$HOST/login").post(form))
    }

    suspend fun upload(session: Session, notes: Int): Boolean {
        val form = FormBody.Builder().add("notes", notes.toString()).build()
        return call(signed(session, "notes").post(form)) != null
    }

    suspend fun deleteAccount(session: Session) = call(signed(session, "account").delete()) != null

    /** The planted bug: an address cannot hold a space. */
    fun backupAddress(session: Session): URI {
        val form = FormBody.Builder().add("password", session.password).build()
        Log.d(TAG, "Backing up with ${form.encodedValue(0)} as ${Credentials.basic(session.user, session.password)}")
        return URI.create("http://$HOST/my notes?password=${session.password}")
    }

    private fun signed(session: Session, path: String) =
        Request.Builder().url("http://$HOST/$path").header("Authorization", "Bearer ${session.token}")

    private suspend fun call(request: Request.Builder): String? = withContext(Dispatchers.IO) {
        try {
            http.newCall(request.build()).execute().use { if (it.isSuccessful) it.body?.string() else null }
        } catch (e: IOException) {
            Log.w(TAG, "The server cannot be reached", e)
            null
        }
    }

    private companion object {
        const val HOST = "api.jotter.test"
        const val TAG = "Jotter"
    }
}
