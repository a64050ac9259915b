package dev.fumble.os.internal.am;

import android.app.ActivityManager;
import android.app.PendingIntent;
import android.content.IIntentReceiver;
import android.content.IIntentSender;
import android.content.Intent;
import android.content.IntentSender;
import android.os.Bundle;
import android.os.IBinder;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Reflect;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the app's pending intents, and sends them. */
@Serves({"IActivityManager", "IActivityTaskManager"})
public final class PendingIntents implements SystemService {
    private static final int CONTROL_FLAGS =
            PendingIntent.FLAG_NO_CREATE | PendingIntent.FLAG_CANCEL_CURRENT | PendingIntent.FLAG_UPDATE_CURRENT;

    private final Phone phone;
    private final Map<Key, Sender> senders = new HashMap<>();

    /** Requests with equal keys get the same pending intent. */
    private record Key(int type, int requestCode, Intent.FilterComparison intent, int flags) {}

    private final class Sender extends IIntentSender.Stub {
        final Key key;
        Intent[] intents;

        @Nullable
        ActivityRecord creator;

        Sender(Key key, Intent[] intents) {
            this.key = key;
            this.intents = intents;
        }

        /** The framework's own is synthetic, so the compiler asks every subclass of an abstract class for another. */
        @Override
        public @Nullable Object $$robo$getData() {
            return null;
        }

        @Override
        public void send(
                int code,
                Intent fillIn,
                String type,
                IBinder token,
                IIntentReceiver done,
                String permission,
                Bundle options) {
            fire(this, code, fillIn, null, -1);
        }
    }

    PendingIntents(Phone phone) {
        this.phone = phone;
    }

    /** Sends one as an alarm or a notification would. False if the app has cancelled it. */
    public boolean send(PendingIntent intent, @Nullable Intent fillIn) {
        return intent.getTarget() instanceof Sender sender && fire(sender, 0, fillIn, null, -1) >= 0;
    }

    public void send(IntentSender intent) {
        if (intent.getTarget() instanceof Sender sender) {
            fire(sender, 0, null, null, -1);
        }
    }

    @Answers({"getIntentSender", "getIntentSenderWithFeature"})
    @Nullable
    IIntentSender getIntentSender(Call call) {
        Intent[] intents = Arrays.stream(Objects.requireNonNullElse(call.optional(Intent[].class), new Intent[1]))
                .map(intent -> intent == null ? new Intent() : Parcels.copy(intent))
                .toArray(Intent[]::new);
        int flags = call.integer(2);
        Key key = new Key(
                call.integer(0),
                call.integer(1),
                new Intent.FilterComparison(intents[intents.length - 1]),
                flags & ~CONTROL_FLAGS);
        if ((flags & PendingIntent.FLAG_CANCEL_CURRENT) != 0) {
            senders.remove(key);
        }
        if ((flags & PendingIntent.FLAG_NO_CREATE) != 0) {
            return senders.get(key);
        }
        Sender sender = senders.computeIfAbsent(key, absent -> new Sender(key, intents));
        sender.creator = call.optional(IBinder.class) instanceof ActivityRecord activity ? activity : null;
        if ((flags & PendingIntent.FLAG_UPDATE_CURRENT) != 0) {
            sender.intents = intents;
        }
        return sender;
    }

    @Answers
    void cancelIntentSender(Call call) {
        senders.values().remove(call.optional(IIntentSender.class));
    }

    @Answers
    int sendIntentSender(Call call) {
        return fire(sender(call), call.integer(0), call.optional(Intent.class), null, -1);
    }

    @Answers
    int startActivityIntentSender(Call call) {
        ActivityRecord source = call.optional(IBinder.class, -1) instanceof ActivityRecord activity ? activity : null;
        return fire(sender(call), 0, call.optional(Intent.class), source, call.integer(0));
    }

    @Answers
    String getPackageForIntentSender() {
        return phone.app().packageName();
    }

    @Answers
    int getUidForIntentSender() {
        return Phone.APP_UID;
    }

    @Answers
    Object getInfoForIntentSender(Call call) {
        Key key = sender(call).key;
        boolean immutable = (key.flags() & PendingIntent.FLAG_IMMUTABLE) != 0;
        return Reflect.create(
                call.returnType().getName(), phone.app().packageName(), Phone.APP_UID, immutable, key.type());
    }

    private static Sender sender(Call call) {
        // API 25 starts an activity from the wrapper.
        IntentSender wrapper = call.optional(IntentSender.class);
        return (Sender) (wrapper == null ? call.get(IIntentSender.class) : wrapper.getTarget());
    }

    private int fire(
            Sender sender, int code, @Nullable Intent fillIn, @Nullable ActivityRecord source, int requestCode) {
        Key key = sender.key;
        if (!sender.equals(senders.get(key))) {
            return ActivityManager.START_CANCELED;
        }
        if ((key.flags() & PendingIntent.FLAG_ONE_SHOT) != 0) {
            senders.remove(key);
        }
        Intent intent = Parcels.copy(sender.intents[sender.intents.length - 1]);
        if (fillIn != null && (key.flags() & PendingIntent.FLAG_IMMUTABLE) == 0) {
            intent.fillIn(Parcels.copy(fillIn), key.flags());
        }
        phone.service(BackgroundLimits.class).excuse();
        if (key.type() == ActivityManager.INTENT_SENDER_BROADCAST) {
            phone.service(Broadcasts.class).send(intent, code);
        } else if (key.type() == ActivityManager.INTENT_SENDER_ACTIVITY) {
            ActivityRecord below = source;
            for (int i = 0; i < sender.intents.length - 1; i++) {
                ActivityStarter.start(phone, sender.intents[i], below, null, -1);
                below = phone.service(Tasks.class).top().orElse(null);
            }
            ActivityStarter.start(phone, intent, below, null, requestCode);
        } else if (key.type() != ActivityManager.INTENT_SENDER_ACTIVITY_RESULT) {
            // The one other type is that of a foreground service, which API 25 has no name for.
            phone.service(Services.class).start(intent, key.type() != ActivityManager.INTENT_SENDER_SERVICE);
        } else if (sender.creator != null) {
            phone.service(Lifecycle.class)
                    .sendResult(
                            new ActivityRecord.ResultTarget(sender.creator, null, key.requestCode()),
                            new StandIn.Result(code, intent));
        }
        return ActivityManager.START_SUCCESS;
    }
}
