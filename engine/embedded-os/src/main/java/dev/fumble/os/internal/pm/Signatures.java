package dev.fumble.os.internal.pm;

import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.Signature;
import android.util.ArraySet;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who signed a package. Apps that look for tampering must see their own certificate. */
@Serves("IPackageManager")
final class Signatures implements SystemService {
    private static final int SCHEME = 2;

    private final InstalledApp app;

    Signatures(Phone phone) {
        app = phone.app();
    }

    void addTo(PackageInfo info, int flags) {
        if ((flags & PackageManager.GET_SIGNATURES) != 0) {
            info.signatures = new Signature[] {new Signature(certificateOf(info.packageName))};
        }
        if (Api.atLeast(28) && (flags & PackageManager.GET_SIGNING_CERTIFICATES) != 0) {
            Signature[] signers = {new Signature(certificateOf(info.packageName))};
            Object details = Api.atLeast(35)
                    ? Reflect.create("android.content.pm.SigningDetails", signers, SCHEME, new ArraySet<>(), null)
                    : Reflect.create(
                            "android.content.pm.PackageParser$SigningDetails",
                            signers,
                            SCHEME,
                            new ArraySet<>(),
                            null,
                            null);
            Reflect.set(info, "signingInfo", Reflect.create("android.content.pm.SigningInfo", details));
        }
    }

    @Answers
    boolean hasSigningCertificate(Call call) {
        return matches(String.valueOf(call.optional(String.class)), call.optional(byte[].class), call.integer(0));
    }

    private boolean matches(String name, byte @Nullable [] given, int form) {
        byte[] certificate = certificateOf(name);
        try {
            return Arrays.equals(
                    given,
                    form == PackageManager.CERT_INPUT_SHA256
                            ? MessageDigest.getInstance("SHA-256").digest(certificate)
                            : certificate);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** It is read each time, so that a run in a used worker does what one in a new worker does. */
    private byte[] certificateOf(String name) {
        Optional<byte[]> own = name.equals(app.packageName())
                ? ApkCertificate.of(app.parsed().applicationInfo.sourceDir)
                : Optional.empty();
        return own.orElseGet(() -> name.getBytes(StandardCharsets.UTF_8));
    }
}
