package com.example.services;

import android.app.ActivityManager;
import android.content.Intent;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.Signature;
import android.net.ConnectivityManager;
import android.net.NetworkCapabilities;
import android.net.Uri;
import android.net.wifi.WifiInfo;
import android.os.Build;
import android.webkit.WebView;
import java.io.ByteArrayInputStream;
import java.security.MessageDigest;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;

/** What the app learns about itself, other packages and the phone. */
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

    public void declared() throws Exception {
        PackageInfo info = info(PackageManager.GET_PERMISSIONS | PackageManager.GET_CONFIGURATIONS);
        say(info.permissions[0].name, info.reqFeatures[0].name);
    }

    public void otherPackages() throws Exception {
        PackageManager manager = activity.getPackageManager();
        say(manager.getResourcesForApplication("android").getString(android.R.string.cancel));
        say(manager.getApplicationInfo("com.android.settings", 0).dataDir);
    }

    public void filters() {
        Intent own = new Intent(Intent.ACTION_MAIN).setPackage(activity.getPackageName());
        Intent page = new Intent(Intent.ACTION_VIEW, Uri.parse("https://site.invalid"));
        PackageManager manager = activity.getPackageManager();
        say(manager.resolveActivity(own, PackageManager.GET_RESOLVED_FILTER)
                .filter
                .getCategory(0));
        say(manager.resolveActivity(page, PackageManager.GET_RESOLVED_FILTER)
                .filter
                .getDataScheme(0));
        say(manager.resolveActivity(page, 0).filter);
    }

    public void neverNull() {
        ActivityManager.AppTask task =
                service(ActivityManager.class).getAppTasks().get(0);
        say(
                Build.SERIAL.length() > 0,
                task.getTaskInfo().taskDescription.getLabel(),
                activity.getWindowManager()
                        .getDefaultDisplay()
                        .getHdrCapabilities()
                        .getSupportedHdrTypes()
                        .length,
                new WebView(activity).getSettings().getFixedFontFamily());
    }

    /** The SDK that this app is built with has none of these methods. */
    public void sinceAndroid11() throws Exception {
        Object source = PackageManager.class
                .getMethod("getInstallSourceInfo", String.class)
                .invoke(activity.getPackageManager(), activity.getPackageName());
        ConnectivityManager networks = service(ConnectivityManager.class);
        Object link = NetworkCapabilities.class
                .getMethod("getTransportInfo")
                .invoke(networks.getNetworkCapabilities(networks.getActiveNetwork()));
        Object task = service(ActivityManager.class).getRunningTasks(1).get(0);
        say(
                source.getClass().getMethod("getInstallingPackageName").invoke(source),
                ((WifiInfo) link).getSSID(),
                ((Intent) task.getClass().getField("baseIntent").get(task)).getAction());
    }

    private PackageInfo info(int flags) throws PackageManager.NameNotFoundException {
        return activity.getPackageManager().getPackageInfo(activity.getPackageName(), flags);
    }
}
