package dev.fumble.os.internal.ui;

import android.os.SystemClock;
import android.view.InputDevice;
import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.ExtractedText;
import android.view.inputmethod.ExtractedTextRequest;
import android.view.inputmethod.InputConnection;
import dev.fumble.jvm.internal.boot.Operands;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.wm.Windows;
import java.util.OptionalInt;
import java.util.function.BiConsumer;

/** Keys, which go to the focused window, and text, which goes to the focused field as an input method would send it. */
public final class Keyboard {
    private final Phone phone;

    Keyboard(Phone phone) {
        this.phone = phone;
    }

    /** The code of a key by its name without {@code KEYCODE_}. */
    static OptionalInt code(String name) {
        try {
            return OptionalInt.of(KeyEvent.class.getField("KEYCODE_" + name).getInt(null));
        } catch (ReflectiveOperationException e) {
            return OptionalInt.empty();
        }
    }

    void press(int code) {
        long time = SystemClock.uptimeMillis();
        phone.service(Windows.class).focused().ifPresent(window -> {
            for (int action : new int[] {KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP}) {
                window.root()
                        .dispatchInputEvent(new KeyEvent(
                                time,
                                time,
                                action,
                                code,
                                0,
                                0,
                                KeyCharacterMap.VIRTUAL_KEYBOARD,
                                0,
                                KeyEvent.FLAG_FROM_SYSTEM,
                                InputDevice.SOURCE_KEYBOARD));
            }
        });
    }

    /** Replaces what a field holds, if it has the focus. The field's filters and key listener apply. */
    void type(Placement field, String text) {
        Operands.typing(text);
        edit(field, (connection, editor) -> {
            connection.beginBatchEdit();
            connection.finishComposingText();
            ExtractedText content = connection.getExtractedText(new ExtractedTextRequest(), 0);
            connection.setSelection(
                    0, content == null ? 0 : ViewReader.text(content.text).length());
            connection.commitText(text, 1);
            connection.endBatchEdit();
        });
    }

    void submit(Placement field) {
        edit(
                field,
                (connection, editor) -> connection.performEditorAction(editor.imeOptions & EditorInfo.IME_MASK_ACTION));
    }

    private void edit(Placement field, BiConsumer<InputConnection, EditorInfo> edit) {
        phone.process().onMainThread(() -> {
            boolean focused = field.view().isFocused()
                    && phone.service(Windows.class)
                            .focused()
                            .filter(field.window()::equals)
                            .isPresent();
            EditorInfo editor = new EditorInfo();
            InputConnection connection = focused ? field.view().onCreateInputConnection(editor) : null;
            if (connection != null) {
                edit.accept(connection, editor);
            }
            return focused;
        });
    }
}
