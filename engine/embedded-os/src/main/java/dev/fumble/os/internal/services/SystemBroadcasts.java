package dev.fumble.os.internal.services;

import android.content.Intent;
import android.net.Uri;
import dev.fumble.os.internal.am.Broadcasts;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Tables;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Sends the broadcasts of {@code system-broadcasts.txt} to the receivers that Android would let have them. */
public final class SystemBroadcasts implements SystemService {
    private static final Map<String, Row> ROWS = Tables.lines(SystemBroadcasts.class, "system-broadcasts.txt").stream()
            .map(line -> List.of(line.split("\\s+", -1)))
            .collect(Collectors.toMap(
                    columns -> columns.get(0),
                    columns -> new Row(columns.get(1), columns.get(2), columns.subList(3, columns.size()))));

    private final Phone phone;

    private record Row(String audience, String occasion, List<String> details) {}

    SystemBroadcasts(Phone phone) {
        this.phone = phone;
    }

    /** What has to happen for this action to be sent. Empty if it is not modelled, or the app would not get it. */
    public Optional<String> occasionOf(String action) {
        return Optional.ofNullable(ROWS.get(action))
                .filter(row -> addressed(new Intent(action))
                        .filter(phone.service(Broadcasts.class)::reaches)
                        .isPresent())
                .map(Row::occasion);
    }

    public void send(Intent intent) {
        addressed(intent).ifPresent(phone.service(Broadcasts.class)::send);
    }

    /** Also keeps it for the receivers that register later. */
    public void sendSticky(Intent intent) {
        phone.service(Broadcasts.class).keep(intent);
        send(intent);
    }

    /** Empty if the app lacks the permission to receive it. */
    private Optional<Intent> addressed(Intent intent) {
        Row row = Objects.requireNonNull(ROWS.get(intent.getAction()), intent.getAction());
        for (String detail : row.details()) {
            String[] pair = detail.split("=", 2);
            switch (pair[0]) {
                case "needs" -> {
                    if (!phone.service(Permissions.class).isGranted("android.permission." + pair[1])) {
                        return Optional.empty();
                    }
                }
                case "data" -> intent.setData(Uri.parse(pair[1]));
                default -> intent.putExtra(pair[0], Integer.parseInt(pair[1]));
            }
        }
        return Optional.of(
                switch (row.audience()) {
                    case "own" -> intent.setPackage(phone.app().packageName());
                    case "all" -> intent.addFlags(Intent.FLAG_RECEIVER_INCLUDE_BACKGROUND);
                    case "none" -> intent.addFlags(Intent.FLAG_RECEIVER_REGISTERED_ONLY);
                    default ->
                        Math.min(Api.LEVEL, phone.app().targetSdk()) < Integer.parseInt(row.audience())
                                ? intent
                                : intent.addFlags(Intent.FLAG_RECEIVER_REGISTERED_ONLY);
                });
    }
}
