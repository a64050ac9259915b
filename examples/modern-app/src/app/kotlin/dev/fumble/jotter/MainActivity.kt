package dev.fumble.jotter

import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.navigation.compose.NavHost
import androidx.navigation.compose.composable
import androidx.navigation.compose.rememberNavController
import kotlinx.coroutines.flow.map

class MainActivity : ComponentActivity() {
    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        enableEdgeToEdge()
        setContent {
            MaterialTheme { Surface(Modifier.fillMaxSize().safeDrawingPadding()) { Jotter(app) } }
        }
    }
}

private class Loaded(val session: Session?)

@Composable
private fun Jotter(app: JotterApp) {
    val loaded = remember { app.sessions.current.map(::Loaded) }.collectAsState(null).value ?: return
    val session = loaded.session
    if (session == null) {
        SignInScreen(app)
        return
    }
    val navigation = rememberNavController()
    NavHost(navigation, "notes") {
        composable("notes") { NotesScreen(app) { navigation.navigate(it) } }
        composable("new") { NewNoteScreen(app) { navigation.popBackStack("notes", false) } }
        composable("account") { AccountScreen(app, session) }
    }
}
