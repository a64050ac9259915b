package dev.fumble.os.internal.pm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixture apps have a signing block, so the embedded device's tests cover that. */
class ApkCertificateTest {
    private static final byte[] CERTIFICATE = Base64.getMimeDecoder().decode("""
            MIIBOzCB4qADAgECAgkAupMdH/wly/swCgYIKoZIzj0EAwIwETEPMA0GA1UEAxMGU2lnbmVyMCAXDTI3MDEwNTEwMDMxOFoYDzIw
            NTQwNTIzMTAwMzE4WjARMQ8wDQYDVQQDEwZTaWduZXIwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAATfCTbJvZYrHNK0l2xe2iH9
            QAuIXdBCcggE+Dqa5OpW3wSG7u1yInwEVWjUTQGhOdRlwN4tft4qGDHd8zcFpsGloyEwHzAdBgNVHQ4EFgQUn7G7tm/07AZM4axR
            8ISsHr4rAOMwCgYIKoZIzj0EAwIDSAAwRQIgEtDkxaECwnhkBOgQaCDj994zbWOgRmMf11TBcoEpej4CIQDPLj4Gs6uB3Ystq6vs
            ttRxIF068g9emyd4N70ieoUNhA==
            """);

    @TempDir
    Path folder;

    @Test
    void an_old_apk_has_its_certificate_in_a_jar_signature() throws Exception {
        CertificateFactory factory = CertificateFactory.getInstance("X.509");
        byte[] signature = factory.generateCertPath(
                        List.of(factory.generateCertificate(new ByteArrayInputStream(CERTIFICATE))))
                .getEncoded("PKCS7");

        assertThat(ApkCertificate.of(apkWith("META-INF/CERT.EC", signature))).contains(CERTIFICATE);
    }

    @Test
    void an_unsigned_apk_has_none() throws IOException {
        assertThat(ApkCertificate.of(apkWith("assets/CERT.EC", CERTIFICATE))).isEmpty();
    }

    @Test
    void a_damaged_signature_gives_none() throws IOException {
        assertThat(ApkCertificate.of(apkWith("META-INF/CERT.RSA", new byte[] {0x30, 5, 1})))
                .isEmpty();
    }

    private String apkWith(String name, byte[] bytes) throws IOException {
        Path apk = folder.resolve("app.apk");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(apk))) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(bytes);
        }
        return apk.toString();
    }
}
