package dev.fumble.os.internal.apps;

import android.content.ContentResolver;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import dev.fumble.os.internal.phone.Phone;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An app that the user shares to. It reads what it is handed, which runs the sharing app's provider. */
final class Sharing {
    private Sharing() {}

    static StandIn of(Phone phone, Intent request) {
        return StandIn.app("Share", new StandIn.Choice("send", "Send", () -> {
            streams(request).forEach(uri -> Resolver.use(phone, resolver -> read(resolver, uri)));
            return StandIn.Result.ok(null);
        }));
    }

    private static Stream<Uri> streams(Intent request) {
        return Extras.get(request, Intent.EXTRA_STREAM, Object.class).stream()
                .<Object>flatMap(extra -> extra instanceof List<?> several ? several.stream() : Stream.of(extra))
                .filter(Uri.class::isInstance)
                .map(Uri.class::cast);
    }

    private static boolean read(ContentResolver resolver, Uri uri) throws IOException {
        resolver.getType(uri);
        String[] columns = {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
        Optional.ofNullable(resolver.query(uri, columns, null, null, null)).ifPresent(Cursor::close);
        try (InputStream in = resolver.openInputStream(uri)) {
            return in != null && in.read() >= 0;
        }
    }
}
