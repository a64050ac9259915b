package dev.fumble.jotter

import android.util.Log
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.material3.Button
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.input.PasswordVisualTransformation
import androidx.compose.ui.unit.dp
import androidx.work.ExistingWorkPolicy
import androidx.work.OneTimeWorkRequestBuilder
import androidx.work.WorkManager
import com.google.firebase.FirebaseApp
import dev.fumble.jotter.data.Note
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext

@Composable
fun SignInScreen(app: JotterApp) = Page("Sign in to Jotter") {
    var user by rememberSaveable { mutableStateOf("") }
    var password by rememberSaveable { mutableStateOf("") }
    var refused by rememberSaveable { mutableStateOf(false) }
    OutlinedTextField(user, { user = it }, Modifier.testTag("user"), label = { Text("User") })
    OutlinedTextField(
        password,
        { password = it },
        Modifier.testTag("password"),
        label = { Text("Password") },
        visualTransformation = PasswordVisualTransformation(),
    )
    Action("sign_in", "Sign in") {
        Log.d("Jotter", "Signing in $user with $password")
        val token = app.backend.signIn(user, password)
        refused = token == null
        if (token != null) app.sessions.begin(Session(user, password, token))
    }
    if (refused) Text("Wrong user or password")
}

@Composable
fun NotesScreen(app: JotterApp, open: (String) -> Unit) = Page("Notes") {
    val notes by remember { app.graph.notes().watch() }.collectAsState(emptyList())
    val work = remember { WorkManager.getInstance(app) }
    val syncs by remember { work.getWorkInfosForUniqueWorkFlow("sync") }.collectAsState(emptyList())
    Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
        Action("new_note", "New") { open("new") }
        Action("sync", "Sync") {
            work.enqueueUniqueWork("sync", ExistingWorkPolicy.REPLACE, OneTimeWorkRequestBuilder<SyncWorker>().build())
        }
        Action("account", "Account") { open("account") }
    }
    Text("Sync: ${syncs.lastOrNull()?.state ?: "never"}", Modifier.testTag("sync_state"))
    LazyColumn(Modifier.testTag("notes")) { items(notes, { it.id }) { Text(it.text, Modifier.padding(8.dp)) } }
}

@Composable
fun NewNoteScreen(app: JotterApp, close: () -> Unit) = Page("New note") {
    var text by rememberSaveable { mutableStateOf("") }
    OutlinedTextField(text, { text = it }, Modifier.testTag("text"), label = { Text("Text") }, maxLines = 3)
    Action("save", "Save") {
        withContext(Dispatchers.IO) { app.graph.notes().add(Note(text)) }
        close()
    }
}

@Composable
fun AccountScreen(app: JotterApp, session: Session) = Page("Account") {
    Text("${session.user}, password ${session.password}", Modifier.testTag("credentials"))
    Text("Firebase project: ${FirebaseApp.getInstance().options.projectId}")
    Action("back_up", "Back up") { Log.i("Jotter", "Backed up to ${app.backend.backupAddress(session)}") }
    Action("sign_out", "Sign out") { app.sessions.end() }
    Action("delete_account", "Delete account") { if (app.backend.deleteAccount(session)) app.sessions.end() }
}

@Composable
private fun Page(title: String, content: @Composable () -> Unit) {
    Column(Modifier.padding(16.dp), Arrangement.spacedBy(8.dp)) {
        Text(title, style = MaterialTheme.typography.headlineSmall)
        content()
    }
}

@Composable
private fun Action(tag: String, label: String, action: suspend () -> Unit) {
    val scope = rememberCoroutineScope()
    Button({ scope.launch { action() } }, Modifier.testTag(tag)) { Text(label) }
}
