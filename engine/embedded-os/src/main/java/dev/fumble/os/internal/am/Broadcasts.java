package dev.fumble.os.internal.am;

import android.content.IIntentReceiver;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.content.res.CompatibilityInfo;
import android.os.Bundle;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Components;
import dev.fumble.os.internal.pm.Intents;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Delivers broadcasts. Receivers of the manifest, and all receivers of an ordered broadcast, get theirs in turn. */
@Serves("IActivityManager")
public final class Broadcasts implements SystemService {
    private final Phone phone;
    private final List<Registration> registered = new ArrayList<>();
    private final List<Intent> sticky = new ArrayList<>();
    private final Deque<Delivery> inTurn = new ArrayDeque<>();

    private record Registration(IIntentReceiver receiver, IntentFilter filter) {}

    /** A broadcast on its way along its receivers, each of which is a registration or a component. */
    private static final class Delivery {
        final Intent intent;
        final boolean ordered;
        final Deque<Object> receivers = new ArrayDeque<>();

        @Nullable
        IIntentReceiver resultTo;

        int code;

        @Nullable
        String data;

        @Nullable
        Bundle extras;

        Delivery(Intent intent, boolean ordered) {
            this.intent = intent;
            this.ordered = ordered;
        }
    }

    Broadcasts(Phone phone) {
        this.phone = phone;
    }

    @Answers({"registerReceiver", "registerReceiverWithFeature"})
    @Nullable
    Intent registerReceiver(Call call) {
        IIntentReceiver receiver = call.optional(IIntentReceiver.class);
        IntentFilter filter = new IntentFilter(call.get(IntentFilter.class));
        List<Intent> current =
                sticky.stream().filter(intent -> matches(filter, intent)).toList();
        if (receiver != null) {
            ReceiverRules.check(phone.app(), filter, call.integer(-1));
            registered.add(new Registration(receiver, filter));
            current.forEach(intent -> receive(receiver, new Delivery(intent, false), false));
        }
        return current.stream().findFirst().map(Parcels::copy).orElse(null);
    }

    @Answers
    void unregisterReceiver(Call call) {
        registered.removeIf(registration -> registration.receiver().equals(call.optional(IIntentReceiver.class)));
    }

    @Answers({"broadcastIntent", "broadcastIntentWithFeature"})
    void broadcastIntent(Call call) {
        Delivery delivery = new Delivery(Parcels.copy(call.get(Intent.class)), call.flag(0));
        delivery.resultTo = call.optional(IIntentReceiver.class);
        delivery.code = call.integer(0);
        delivery.data = call.optional(String.class, -1);
        delivery.extras = Parcels.copyOrNull(call.optional(Bundle.class));
        if (call.flag(1)) {
            keep(delivery.intent);
        }
        send(delivery);
    }

    public void send(Intent intent) {
        send(intent, 0);
    }

    void send(Intent intent, int resultCode) {
        Delivery delivery = new Delivery(intent, false);
        delivery.code = resultCode;
        send(delivery);
    }

    /** Keeps an intent for the receivers that register later. */
    public void keep(Intent intent) {
        sticky.removeIf(intent::filterEquals);
        sticky.add(intent);
    }

    /** Withdraws what was kept for this action. */
    public void forget(String action) {
        sticky.removeIf(intent -> action.equals(intent.getAction()));
    }

    /** Whether any receiver of the app's would get an intent now. */
    public boolean reaches(Intent intent) {
        return !inManifest(intent).isEmpty()
                || registered.stream().anyMatch(registration -> matches(registration.filter(), intent));
    }

    /** From Android 8 on, these get only the broadcasts that are meant for their app, and those that the system exempts. */
    private List<ActivityInfo> inManifest(Intent intent) {
        boolean allowed = intent.getComponent() != null
                || intent.getPackage() != null
                || phone.app().targetSdk() < 26
                || !Api.atLeast(26)
                || (intent.getFlags() & Intent.FLAG_RECEIVER_INCLUDE_BACKGROUND) != 0;
        return allowed && (intent.getFlags() & Intent.FLAG_RECEIVER_REGISTERED_ONLY) == 0
                ? phone.service(Components.class).receivers(intent)
                : List.of();
    }

    private void send(Delivery delivery) {
        Intent intent = delivery.intent;
        boolean forOthers = intent.getPackage() != null
                && !intent.getPackage().equals(phone.app().packageName());
        if (intent.getComponent() == null && !forOthers) {
            registered.stream()
                    .filter(registration -> matches(registration.filter(), intent))
                    .sorted(Comparator.comparingInt(
                            registration -> -registration.filter().getPriority()))
                    .map(Registration::receiver)
                    .distinct()
                    .forEach(
                            delivery.ordered
                                    ? delivery.receivers::add
                                    : receiver -> receive(receiver, delivery, false));
        }
        delivery.receivers.addAll(inManifest(intent));
        inTurn.add(delivery);
        if (inTurn.size() == 1) {
            deliverNext();
        }
    }

    @Answers
    void finishReceiver(Call call) {
        Delivery delivery = inTurn.peek();
        if (delivery != null) {
            delivery.code = call.integer(0);
            delivery.data = call.optional(String.class);
            delivery.extras = call.optional(Bundle.class);
            if (call.flag(0) && delivery.ordered) {
                delivery.receivers.clear();
            }
            deliverNext();
        }
    }

    private void deliverNext() {
        for (Delivery delivery = inTurn.peek(); delivery != null; delivery = inTurn.peek()) {
            Object next = delivery.receivers.poll();
            if (next instanceof ActivityInfo component) {
                receive(component, delivery);
                return;
            } else if (next instanceof IIntentReceiver receiver) {
                receive(receiver, delivery, true);
                return;
            }
            inTurn.remove();
            if (delivery.resultTo != null) {
                receive(delivery.resultTo, delivery, false);
            }
        }
    }

    private void receive(ActivityInfo component, Delivery delivery) {
        Intent intent = Parcels.copy(delivery.intent).setComponent(component.getComponentName());
        order(
                "scheduleReceiver",
                delivery,
                intent,
                component,
                CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO,
                delivery.ordered);
    }

    private void receive(IIntentReceiver receiver, Delivery delivery, boolean inOrder) {
        // The last flag, which newer levels have, tells the app not to report back.
        order(
                "scheduleRegisteredReceiver",
                delivery,
                receiver,
                Parcels.copy(delivery.intent),
                inOrder,
                false,
                !inOrder);
    }

    private void order(String method, Delivery delivery, Object... arguments) {
        Object[] all = Stream.concat(Arrays.stream(arguments), Stream.of(delivery.code, delivery.data, delivery.extras))
                .filter(Objects::nonNull)
                .toArray();
        phone.service(ProcessCalls.class).withProcess(client -> Reflect.callByType(client, method, all));
    }

    private static boolean matches(IntentFilter filter, Intent intent) {
        return intent.getAction() != null && Intents.matches(filter, intent, intent.getType());
    }

    @Override
    public void processDied() {
        registered.clear();
        inTurn.clear();
    }
}
