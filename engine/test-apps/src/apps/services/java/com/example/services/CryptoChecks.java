package com.example.services;

import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PublicKey;
import java.security.spec.ECGenParameterSpec;
import java.util.Collections;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** The key store and the providers. */
final class CryptoChecks extends Checks {
    private static final String STORE = "AndroidKeyStore";

    public void keyStore() throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance(STORE);
        store.load(null);
        say(store.size());
        KeyGenerator secrets = KeyGenerator.getInstance("AES", STORE);
        secrets.init(new KeyGenParameterSpec.Builder("secret", KeyProperties.PURPOSE_ENCRYPT)
                .setKeySize(256)
                .build());
        secrets.generateKey();
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(Cipher.ENCRYPT_MODE, ((KeyStore.SecretKeyEntry) store.getEntry("secret", null)).getSecretKey());
        say(cipher.getIV().length, cipher.doFinal(new byte[4]).length);
        for (String algorithm : new String[] {"EC", "RSA"}) {
            KeyPairGenerator pairs = KeyPairGenerator.getInstance(algorithm, STORE);
            pairs.initialize(new KeyGenParameterSpec.Builder(algorithm, KeyProperties.PURPOSE_SIGN).build());
            PublicKey key = pairs.generateKeyPair().getPublic();
            ((KeyStore.PrivateKeyEntry) store.getEntry(algorithm, null))
                    .getCertificate()
                    .verify(key);
        }
        say(Collections.list(store.aliases()));
    }

    public void providers() throws GeneralSecurityException, IOException {
        KeyStore bouncy = KeyStore.getInstance(KeyStore.getDefaultType());
        bouncy.load(null, null);
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS7Padding", "BC");
        cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(new byte[16], "AES"));
        SecretKey derived = SecretKeyFactory.getInstance("PBEWITHSHA256AND256BITAES-CBC-BC")
                .generateSecret(new PBEKeySpec("word".toCharArray(), new byte[8], 10, 256));
        say(bouncy.getType(), cipher.doFinal(new byte[4]).length, derived.getEncoded().length);
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init((KeyStore) null);
        say(
                ((X509TrustManager) trust.getTrustManagers()[0]).getAcceptedIssuers().length > 0,
                SSLContext.getDefault().getSocketFactory().getDefaultCipherSuites().length > 0);
    }

    void derivedKey() throws Exception {
        PBEKeySpec password = new PBEKeySpec("secret".toCharArray(), new byte[8], 2, 256);
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        cipher.init(
                Cipher.ENCRYPT_MODE,
                SecretKeyFactory.getInstance("PBKDF2WithHmacSHA1").generateSecret(password));
        KeyPairGenerator pairs = KeyPairGenerator.getInstance("EC");
        pairs.initialize(new ECGenParameterSpec("prime256v1"));
        say(
                cipher.doFinal(new byte[1]).length,
                pairs.generateKeyPair().getPublic().getAlgorithm());
    }
}
