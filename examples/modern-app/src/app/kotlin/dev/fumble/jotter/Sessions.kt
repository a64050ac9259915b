package dev.fumble.jotter

import android.content.Context
import android.security.keystore.KeyGenParameterSpec
import android.security.keystore.KeyProperties
import androidx.datastore.preferences.core.byteArrayPreferencesKey
import androidx.datastore.preferences.core.edit
import androidx.datastore.preferences.core.stringPreferencesKey
import androidx.datastore.preferences.preferencesDataStore
import java.security.Key
import java.security.KeyStore
import javax.crypto.Cipher
import javax.crypto.KeyGenerator
import javax.crypto.spec.GCMParameterSpec
import kotlinx.coroutines.flow.map

data class Session(val user: String, val password: String, val token: String)

private val Context.store by preferencesDataStore("session")

/** Keeps the session in DataStore, with its token sealed by a key that stays in the keystore. */
class Sessions(private val context: Context) {
    val current = context.store.data.map { saved ->
        saved[TOKEN]?.let { Session(saved[USER]!!, saved[PASSWORD]!!, unseal(it, saved[NONCE]!!)) }
    }

    suspend fun begin(session: Session) {
        val cipher = Cipher.getInstance(CIPHER).apply { init(Cipher.ENCRYPT_MODE, newKey()) }
        context.store.edit {
            it[USER] = session.user
            it[PASSWORD] = session.password
            it[NONCE] = cipher.iv
            it[TOKEN] = cipher.doFinal(session.token.toByteArray())
        }
    }

    suspend fun end() {
        context.store.edit { it.clear() }
    }

    private fun unseal(token: ByteArray, nonce: ByteArray): String {
        val key = KeyStore.getInstance(KEYSTORE).apply { load(null) }.getKey(ALIAS, null)
        val cipher = Cipher.getInstance(CIPHER).apply { init(Cipher.DECRYPT_MODE, key, GCMParameterSpec(128, nonce)) }
        return String(cipher.doFinal(token))
    }

    private fun newKey(): Key {
        val spec = KeyGenParameterSpec.Builder(ALIAS, KeyProperties.PURPOSE_ENCRYPT or KeyProperties.PURPOSE_DECRYPT)
            .setBlockModes(KeyProperties.BLOCK_MODE_GCM)
            .setEncryptionPaddings(KeyProperties.ENCRYPTION_PADDING_NONE)
            .build()
        return KeyGenerator.getInstance(KeyProperties.KEY_ALGORITHM_AES, KEYSTORE).apply { init(spec) }.generateKey()
    }

    private companion object {
        const val KEYSTORE = "AndroidKeyStore"
        const val ALIAS = "session"
        const val CIPHER = "AES/GCM/NoPadding"
        val USER = stringPreferencesKey("user")
        val PASSWORD = stringPreferencesKey("password")
        val TOKEN = byteArrayPreferencesKey("token")
        val NONCE = byteArrayPreferencesKey("nonce")
    }
}
