package com.example.services;

import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.Signature;
import android.os.Build;
import java.io.ByteArrayInputStream;
import java.security.MessageDigest;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;

/** What the app learns about itself from the package manager. */
final class PackageChecks extends Checks {
    public void signer() throws Exception {
        Signature signature = info(PackageManager.GET_SIGNATURES).signatures[0];
        X509Certificate certificate = (X509Certificate) CertificateFactory.getInstance("X.509")
                .generateCertificate(new ByteArrayInputStream(signature.toByteArray()));
        say(certificate.getSubjectX500Principal().getName(), info(0).signatures);
        if (Build.VERSION.SDK_INT < 28) {
            return;
        }
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(signature.toByteArray());
        PackageManager manager = activity.getPackageManager();
        say(
                signature.equals(info(PackageManager.GET_SIGNING_CERTIFICATES)
                        .signingInfo
                        .getSigningCertificateHistory()[0]),
                manager.hasSigningCertificate(activity.getPackageName(), digest, PackageManager.CERT_INPUT_SHA256),
                manager.hasSigningCertificate(activity.getPackageName(), digest, PackageManager.CERT_INPUT_RAW_X509));
    }

    private PackageInfo info(int flags) throws PackageManager.NameNotFoundException {
        return activity.getPackageManager().getPackageInfo(activity.getPackageName(), flags);
    }
}
