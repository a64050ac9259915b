package dev.fumble.jvm.internal.boot;

import java.security.Key;
import java.security.Provider;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Locale;
import java.util.Set;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Lets the JDK's providers answer to the names of Android's, unless providers of those names are installed. */
public final class CryptoNames {
    private static final Set<String> ANDROID_PROVIDERS =
            Set.of("BC", "AndroidOpenSSL", "HarmonyJSSE", "AndroidKeyStoreBCWorkaround");
    /** What Android assumes when GCM is given only an IV. */
    private static final int GCM_TAG_BITS = 128;

    private CryptoNames() {}

    public static @Nullable String transformation(@Nullable String name) {
        if (name == null || !Libcore.isOn()) {
            return name;
        }
        // For block ciphers the two paddings are one, and every provider knows the first by that name.
        return name.replaceFirst("(?i)/PKCS7Padding$", "/PKCS5Padding").replaceFirst("(?i)^RSA/NONE/", "RSA/ECB/");
    }

    public static @Nullable String cipherProvider(@Nullable String name) {
        return isMissing(name) ? "SunJCE" : name;
    }

    public static @Nullable String provider(@Nullable String name, String type, String algorithm) {
        if (!isMissing(name)) {
            return name;
        }
        for (Provider provider : Security.getProviders()) {
            if (provider.getService(type, algorithm) != null) {
                return provider.getName();
            }
        }
        // So that it is the algorithm that is reported as missing.
        return Security.getProviders()[0].getName();
    }

    public static @Nullable String keyManagerAlgorithm(@Nullable String name) {
        return Libcore.isOn() && "X509".equalsIgnoreCase(name) ? "PKIX" : name;
    }

    public static @Nullable AlgorithmParameterSpec parameters(@Nullable AlgorithmParameterSpec given, Cipher cipher) {
        if (Libcore.isOn()
                && given instanceof IvParameterSpec iv
                && String.valueOf(cipher.getAlgorithm())
                        .toUpperCase(Locale.ROOT)
                        .contains("/GCM/")) {
            return new GCMParameterSpec(GCM_TAG_BITS, iv.getIV());
        }
        return given;
    }

    /** Android's ciphers look only at the bytes of a key, so apps hand them one straight from PBKDF2. */
    public static @Nullable Key key(@Nullable Key given, Cipher cipher) {
        if (Libcore.isOn()
                && given instanceof SecretKey
                && !"AES".equalsIgnoreCase(given.getAlgorithm())
                && "RAW".equalsIgnoreCase(given.getFormat())
                && String.valueOf(cipher.getAlgorithm()).regionMatches(true, 0, "AES", 0, "AES".length())) {
            return new SecretKeySpec(given.getEncoded(), "AES");
        }
        return given;
    }

    public static @Nullable String curve(@Nullable String name) {
        return Libcore.isOn() && "prime256v1".equalsIgnoreCase(name) ? "secp256r1" : name;
    }

    private static boolean isMissing(@Nullable String provider) {
        return Libcore.isOn()
                && provider != null
                && ANDROID_PROVIDERS.contains(provider)
                && Security.getProvider(provider) == null;
    }
}
