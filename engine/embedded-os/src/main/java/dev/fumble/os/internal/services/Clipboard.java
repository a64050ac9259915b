package dev.fumble.os.internal.services;

import android.content.ClipData;
import android.content.ClipDescription;
import android.content.IOnPrimaryClipChangedListener;
import android.net.Uri;
import android.text.TextUtils;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.providers.UriGrants;
import dev.fumble.os.internal.storage.Samples;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clipboard. */
@Serves("IClipboard")
public final class Clipboard implements SystemService {
    private final Phone phone;
    private final List<IOnPrimaryClipChangedListener> listeners = new ArrayList<>();
    private @Nullable ClipData clip;

    Clipboard(Phone phone) {
        this.phone = phone;
    }

    /** Takes a value of the setting {@code clipboard}. From Android 10, an app in the background is not told. */
    public void copyInAnotherApp(String what) {
        clip = switch (what) {
            case "picture" -> picture();
            case "number" -> ClipData.newPlainText(null, "12.5");
            default -> ClipData.newPlainText(null, "https://fumble.invalid/copied?id=1");
        };
        if (!Api.atLeast(29)) {
            tellListeners();
        }
    }

    private ClipData picture() {
        Uri uri = Uri.parse("content://media/external/images/media/" + Samples.PHOTO.id());
        phone.service(UriGrants.class).grant(uri, UriGrants.READ);
        return new ClipData("image", new String[] {Samples.PHOTO.mimeType()}, new ClipData.Item(uri));
    }

    @Answers({"setPrimaryClip", "clearPrimaryClip"})
    void setPrimaryClip(Call call) {
        ClipData copied = call.optional(ClipData.class);
        if (copied != null || clip != null) {
            clip = copied;
            tellListeners();
        }
    }

    /** The framework's side only posts to the app's main thread. */
    private void tellListeners() {
        List.copyOf(listeners).forEach(listener -> Reflect.call(listener, "dispatchPrimaryClipChanged"));
    }

    @Answers
    @Nullable
    ClipData getPrimaryClip() {
        return clip;
    }

    @Answers
    @Nullable
    ClipDescription getPrimaryClipDescription() {
        return clip == null ? null : clip.getDescription();
    }

    @Answers
    boolean hasPrimaryClip() {
        return clip != null;
    }

    @Answers
    boolean hasClipboardText() {
        return clip != null && !TextUtils.isEmpty(clip.getItemAt(0).getText());
    }

    @Answers
    void addPrimaryClipChangedListener(Call call) {
        listeners.add(call.get(IOnPrimaryClipChangedListener.class));
    }

    @Answers
    void removePrimaryClipChangedListener(Call call) {
        listeners.remove(call.get(IOnPrimaryClipChangedListener.class));
    }

    @Override
    public void processDied() {
        listeners.clear();
    }
}
