package dev.fumble.os.internal.services;

import android.app.Notification;
import android.app.PendingIntent;
import android.app.RemoteInput;
import android.content.Intent;
import android.os.Bundle;
import android.text.TextUtils;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A notification, or one of its actions, that does something when it is tapped.
 *
 * @param reply what the user has typed, if the action asks for text
 */
record ShadeButton(
        String label, PendingIntent intent, @Nullable Intent reply, boolean dismisses) {
    private static final String REPLY = "hello world";

    /** The shade has no room for more. */
    private static final int MAX_ACTIONS = 3;

    /** Read when the notification is posted, because the app may go on changing the object. */
    static List<ShadeButton> of(Notification notification) {
        List<ShadeButton> buttons = new ArrayList<>();
        if (notification.contentIntent != null) {
            String label = Stream.of(Notification.EXTRA_TITLE, Notification.EXTRA_TEXT)
                    .map(name -> Objects.toString(notification.extras.getCharSequence(name), ""))
                    .filter(text -> !text.isBlank())
                    .findFirst()
                    .orElse("Notification");
            boolean dismisses = (notification.flags & Notification.FLAG_AUTO_CANCEL) != 0;
            buttons.add(new ShadeButton(label, notification.contentIntent, null, dismisses));
        }
        // The controls of a player have room for five, which is all that it may have.
        boolean isPlayer =
                notification.extras.getString(Notification.EXTRA_TEMPLATE, "").contains("Media");
        Stream.ofNullable(notification.actions)
                .flatMap(Arrays::stream)
                .limit(isPlayer ? Long.MAX_VALUE : MAX_ACTIONS)
                .filter(action -> action != null && action.actionIntent != null && !TextUtils.isEmpty(action.title))
                .forEach(action -> buttons.add(
                        new ShadeButton(action.title.toString(), action.actionIntent, reply(action), false)));
        return buttons;
    }

    private static @Nullable Intent reply(Notification.Action action) {
        RemoteInput[] inputs = action.getRemoteInputs();
        if (inputs == null || inputs.length == 0) {
            return null;
        }
        Bundle texts = new Bundle();
        for (RemoteInput input : inputs) {
            CharSequence[] choices = input.getChoices();
            boolean isFree = input.getAllowFreeFormInput() || choices == null || choices.length == 0;
            texts.putCharSequence(input.getResultKey(), isFree ? REPLY : choices[0].toString());
        }
        Intent reply = new Intent();
        RemoteInput.addResultsToIntent(inputs, reply, texts);
        return reply;
    }
}
