package dev.fumble.os.internal.zygote;

import android.webkit.MimeTypeMap;
import java.net.FileNameMap;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Answers {@code URLConnection.guessContentTypeFromName} from Android's table, which knows more endings than the JDK's. */
final class FileTypes implements FileNameMap {
    @Override
    public @Nullable String getContentTypeFor(String name) {
        String path = name.split("#", 2)[0];
        if (path.endsWith("/")) {
            return "text/html";
        }
        String ending = path.substring(path.lastIndexOf('.') + 1);
        return MimeTypeMap.getSingleton().getMimeTypeFromExtension(ending.toLowerCase(Locale.ROOT));
    }
}
