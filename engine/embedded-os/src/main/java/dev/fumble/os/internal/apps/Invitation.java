package dev.fumble.os.internal.apps;

import android.app.SearchManager;
import android.appwidget.AppWidgetManager;
import android.content.ClipData;
import android.content.ClipDescription;
import android.content.ComponentName;
import android.content.Intent;
import android.content.IntentFilter;
import android.net.Uri;
import android.provider.MediaStore;
import dev.fumble.os.internal.am.Callers;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.pm.Components;
import dev.fumble.os.internal.pm.Intents;
import dev.fumble.os.internal.providers.UriGrants;
import dev.fumble.os.internal.services.AppWidgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An intent with which another app opens one of this app's activities, filled in as real senders do. */
public final class Invitation {
    private static final Set<String> SHARING = Set.of(Intent.ACTION_SEND, Intent.ACTION_SEND_MULTIPLE);
    private static final Set<String> OPENING =
            Set.of(Intent.ACTION_VIEW, Intent.ACTION_EDIT, Intent.ACTION_ATTACH_DATA);
    private static final Set<String> SEARCHING =
            Set.of(Intent.ACTION_SEARCH, Intent.ACTION_WEB_SEARCH, MediaStore.INTENT_ACTION_MEDIA_PLAY_FROM_SEARCH);
    private static final Set<String> ASKING = Set.of(
            Intent.ACTION_PICK,
            Intent.ACTION_GET_CONTENT,
            Intent.ACTION_CREATE_SHORTCUT,
            Intent.ACTION_PROCESS_TEXT,
            MediaStore.ACTION_IMAGE_CAPTURE,
            AppWidgetManager.ACTION_APPWIDGET_CONFIGURE);
    private static final String USUAL_TEXT = "hello world";

    private final Phone phone;
    private final String action;
    private final Intent intent;
    private final List<IntentFilter> filters;
    private @Nullable Attachment attachment;

    private Invitation(Phone phone, ComponentName component, String action) {
        this.phone = phone;
        this.action = action;
        intent = new Intent(action).setComponent(component);
        filters = phone.service(Components.class).publicFilters(component);
    }

    /** Takes the arguments of an {@code intent} event. Empty if no other app could send it, or no filter accepts it. */
    public static Optional<Invitation> of(Phone phone, Map<String, String> arguments) {
        String name = arguments.getOrDefault("component", "");
        String app = phone.app().packageName();
        Invitation invitation = new Invitation(
                phone,
                new ComponentName(app, name.startsWith(".") ? app + name : name),
                arguments.getOrDefault("action", ""));
        Uri data = Optional.ofNullable(arguments.get("data")).map(Uri::parse).orElse(null);
        String file = arguments.get("file");
        boolean complete = file == null
                ? invitation.addSubject(data, arguments.get("mime"), arguments.get("value"))
                : invitation.addFile(file, arguments.get("mime"));
        Optional<IntentFilter> filter = invitation.acceptingFilter().filter(accepting -> complete);
        filter.ifPresent(invitation::addRouting);
        return filter.map(accepting -> invitation);
    }

    /** False if the action needs something to act on, and there is nothing. */
    private boolean addSubject(@Nullable Uri data, @Nullable String type, @Nullable String text) {
        intent.setDataAndType(data, type);
        if (SEARCHING.contains(action)) {
            intent.putExtra(SearchManager.QUERY, Objects.requireNonNullElse(text, USUAL_TEXT));
        } else if (action.equals(Intent.ACTION_PROCESS_TEXT)) {
            intent.putExtra(Intent.EXTRA_PROCESS_TEXT, Objects.requireNonNullElse(text, USUAL_TEXT));
        } else if (text != null && !action.equals(Intent.ACTION_SEND_MULTIPLE)) {
            intent.putExtra(Intent.EXTRA_TEXT, text);
        }
        if (data != null || !(SHARING.contains(action) || OPENING.contains(action))) {
            return true;
        }
        if (type == null) {
            // Shortcuts and other apps do send VIEW with nothing to view. Nobody shares nothing.
            return !SHARING.contains(action);
        }
        if (text != null && action.equals(Intent.ACTION_SEND) && ClipDescription.compareMimeTypes("text/plain", type)) {
            intent.setType("text/plain");
            return true;
        }
        Optional<Attachment> file =
                type.startsWith("vnd.android.cursor.") ? Optional.empty() : Attachment.of(phone, type);
        file.ifPresent(this::attach);
        return file.isPresent();
    }

    /** As a file manager opens one: by its path, or else as a document. */
    private boolean addFile(String name, @Nullable String type) {
        attachment = OPENING.contains(action) ? Attachment.named(phone, name).orElse(null) : null;
        if (attachment == null) {
            return false;
        }
        intent.setDataAndType(attachment.fileUri(), type);
        if (acceptingFilter().isEmpty()) {
            intent.setDataAndType(attachment.contentUri(), type).addFlags(UriGrants.READ);
        }
        return true;
    }

    private void attach(Attachment file) {
        attachment = file;
        Uri uri = file.contentUri();
        intent.addFlags(UriGrants.READ);
        if (OPENING.contains(action)) {
            intent.setDataAndType(uri, file.type());
            if (acceptingFilter().isEmpty()) {
                intent.setDataAndType(file.fileUri(), file.type());
            }
            return;
        }
        intent.setType(file.type()).setClipData(new ClipData(null, new String[] {file.type()}, new ClipData.Item(uri)));
        if (action.equals(Intent.ACTION_SEND)) {
            intent.putExtra(Intent.EXTRA_STREAM, uri);
        } else {
            intent.putParcelableArrayListExtra(Intent.EXTRA_STREAM, new ArrayList<>(List.of(uri)));
        }
    }

    private Optional<IntentFilter> acceptingFilter() {
        return filters.stream()
                .filter(filter -> Intents.matches(filter, intent, intent.getType()))
                .findFirst();
    }

    /** Browsers, launchers and the search box open the app in its own task. Others open it in theirs. */
    private void addRouting(IntentFilter filter) {
        boolean isLink = action.equals(Intent.ACTION_VIEW)
                && attachment == null
                && filter.hasCategory(Intent.CATEGORY_BROWSABLE);
        if (isLink) {
            intent.addCategory(Intent.CATEGORY_BROWSABLE);
        } else if (action.equals(Intent.ACTION_MAIN) && filter.hasCategory(Intent.CATEGORY_LAUNCHER)) {
            intent.addCategory(Intent.CATEGORY_LAUNCHER);
        }
        if (isLink || action.equals(Intent.ACTION_MAIN) || SEARCHING.contains(action)) {
            intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
        }
    }

    public void send() {
        if (attachment != null) {
            attachment.provide(phone);
        }
        if (action.equals(AppWidgetManager.ACTION_APPWIDGET_CONFIGURE)) {
            phone.service(AppWidgets.class)
                    .addConfiguredBy(intent.getComponent().getClassName())
                    .ifPresent(id -> intent.putExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, id));
        }
        Callers.start(phone, intent, ASKING.contains(action));
    }
}
