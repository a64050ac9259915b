package dev.fumble.os.internal.services;

import android.Manifest;
import android.app.Activity;
import android.app.PendingIntent;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A phone with a SIM card. Text messages go nowhere, and are reported as sent and delivered. */
@Serves({"ITelephony", "IPhoneSubInfo", "ISms"})
final class Telephony implements SystemService {

    private final Phone phone;
    private final Permissions permissions;

    Telephony(Phone phone) {
        this.phone = phone;
        permissions = phone.service(Permissions.class);
    }

    @Answers({
        "getDeviceId",
        "getDeviceIdWithFeature",
        "getDeviceIdForPhone",
        "getImeiForSlot",
        "getSubscriberIdForSubscriber",
        "getIccSerialNumberForSubscriber"
    })
    @Nullable
    String identifier(Call call) {
        if (Api.atLeast(29) && phone.app().targetSdk() >= 29) {
            throw Refusal.of(
                    new SecurityException("%s: The uid %d does not meet the requirements to access device identifiers."
                            .formatted(call.name(), Phone.APP_UID)));
        }
        permissions.require(Manifest.permission.READ_PHONE_STATE);
        return Api.atLeast(29) ? null : "001010123456789";
    }

    @Answers({"getLine1NumberForDisplay", "getLine1NumberForSubscriber"})
    String number() {
        permissions.require(
                Manifest.permission.READ_PHONE_STATE,
                Manifest.permission.READ_SMS,
                "android.permission.READ_PHONE_NUMBERS");
        return "+12025550100";
    }

    @Answers({"sendTextForSubscriber", "sendDataForSubscriber", "sendMultipartTextForSubscriber"})
    void sendMessage(Call call) {
        permissions.require(Manifest.permission.SEND_SMS);
        List<@Nullable Object> reports = new ArrayList<>();
        for (int place = 0; place < 2; place++) {
            reports.add(call.optional(PendingIntent.class, place));
            // The first list of a long message holds its parts.
            List<?> forParts = call.optional(List.class, place + 1);
            if (forParts != null) {
                reports.addAll(forParts);
            }
        }
        for (Object report : reports) {
            if (report instanceof PendingIntent intent) {
                phone.timeline()
                        .after(Duration.ZERO, () -> Reflect.callByType(intent.getTarget(), "send", Activity.RESULT_OK));
            }
        }
    }
}
