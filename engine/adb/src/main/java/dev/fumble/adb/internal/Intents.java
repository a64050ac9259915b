package dev.fumble.adb.internal;

import dev.fumble.adb.internal.link.Command;
import dev.fumble.adb.internal.ui.Helper;
import dev.fumble.core.app.AppModel;
import dev.fumble.core.app.EntryPoint;
import dev.fumble.core.event.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Puts an {@code intent} event into a command. */
final class Intents {
    private static final String ACTION = "android.intent.action.";
    private static final Map<String, String> TEXT_EXTRAS = Map.of(
            ACTION + "SEND", "android.intent.extra.TEXT",
            ACTION + "SEARCH", "query",
            ACTION + "PROCESS_TEXT", "android.intent.extra.PROCESS_TEXT");

    /** {@code am} cannot give these what every real sender does: a list of files, and the id of a widget. */
    private static final Set<String> BEYOND_THE_SHELL =
            Set.of(ACTION + "SEND_MULTIPLE", "android.appwidget.action.APPWIDGET_CONFIGURE");

    private Intents() {}

    /** Empty if no other app could send this, or the shell cannot. */
    static Optional<Command> of(Event event, AppModel app, Helper helper) {
        Map<String, String> given = event.arguments();
        String named = given.getOrDefault("component", "");
        String component = named.startsWith(".") ? app.packageName() + named : named;
        String action = given.getOrDefault("action", "");
        String mime = given.getOrDefault("mime", "");
        boolean declared = app.entryPoints().stream()
                .anyMatch(entry -> entry.kind() == EntryPoint.Kind.ACTIVITY
                        && entry.component().equals(component)
                        && entry.actions().contains(action));
        boolean shares = action.equals(ACTION + "SEND");
        boolean needsFile = !mime.isEmpty()
                && (shares
                        ? !mime.equals("text/plain")
                        : !given.containsKey("data") && !TEXT_EXTRAS.containsKey(action));
        Optional<String> file = needsFile ? helper.sample(mime) : Optional.empty();
        if (!declared
                || given.containsKey("file")
                || BEYOND_THE_SHELL.contains(action)
                || (needsFile && file.isEmpty())) {
            return Optional.empty();
        }
        List<Object> words = new ArrayList<>(List.of("-a", action, "-n", app.packageName() + "/" + component));
        Optional.ofNullable(given.get("data")).ifPresent(data -> words.addAll(List.of("-d", data)));
        file.ifPresent(
                uri -> words.addAll(shares ? List.of("--eu", "android.intent.extra.STREAM", uri) : List.of("-d", uri)));
        if (!mime.isEmpty()) {
            words.addAll(List.of(
                    "-t",
                    mime.equals("*/*") || mime.equals("image/*")
                            ? "image/jpeg"
                            : mime.replace("text/*", "text/plain")));
        }
        if (TEXT_EXTRAS.containsKey(action)) {
            words.addAll(List.of("--es", TEXT_EXTRAS.get(action), given.getOrDefault("value", "hello world")));
        }
        return Optional.of(Command.of("am", "start").plus(words.toArray())).filter(Command::canBeSent);
    }
}
