package dev.fumble.os.internal.pm;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads the certificate of an APK's first signer, and verifies nothing. The framework's readers need native code. */
final class ApkCertificate {
    private static final Pattern JAR_SIGNATURE = Pattern.compile("META-INF/[^/]+\\.(RSA|DSA|EC)");
    private static final ByteBuffer BLOCK_MARK = StandardCharsets.US_ASCII.encode("APK Sig Block 42");
    private static final Set<Integer> SCHEMES_2_AND_3 = Set.of(0x7109871a, 0xf05368c0);

    private static final int ZIP_END_MARK = 0x06054b50;
    private static final int ZIP_END_BYTES = 22;
    private static final int DIRECTORY_OFFSET_AT = 16;
    private static final int LONGEST_ZIP_COMMENT = 0xffff;

    private ApkCertificate() {}

    /** In DER, or nothing if the APK is unsigned or its signature is damaged. */
    static Optional<byte[]> of(String apk) {
        try {
            Optional<byte[]> modern = inSigningBlock(apk);
            return modern.isPresent() ? modern : inJarSignature(apk);
        } catch (IOException | CertificateException | RuntimeException e) {
            return Optional.empty();
        }
    }

    /** The block lies before the ZIP's directory: its size, pairs of an id and a value, its size again, and a mark. */
    private static Optional<byte[]> inSigningBlock(String apk) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(apk, "r")) {
            long directory = directoryOffset(file);
            int footerBytes = Long.BYTES + BLOCK_MARK.remaining();
            ByteBuffer footer = read(file, directory - footerBytes, footerBytes);
            long size = footer.getLong();
            if (!footer.equals(BLOCK_MARK) || size > directory) {
                return Optional.empty();
            }
            ByteBuffer pairs = read(file, directory - size, (int) size - footerBytes);
            while (pairs.hasRemaining()) {
                ByteBuffer pair = take(pairs, (int) pairs.getLong());
                if (SCHEMES_2_AND_3.contains(pair.getInt())) {
                    return Optional.of(firstCertificate(next(pair)));
                }
            }
            return Optional.empty();
        }
    }

    private static byte[] firstCertificate(ByteBuffer signers) {
        ByteBuffer signedData = next(next(signers));
        // The digests come first.
        next(signedData);
        ByteBuffer certificate = next(next(signedData));
        byte[] bytes = new byte[certificate.remaining()];
        certificate.get(bytes);
        return bytes;
    }

    private static long directoryOffset(RandomAccessFile file) throws IOException {
        int length = (int) Math.min(file.length(), ZIP_END_BYTES + LONGEST_ZIP_COMMENT);
        ByteBuffer tail = read(file, file.length() - length, length);
        for (int at = length - ZIP_END_BYTES; at >= 0; at--) {
            if (tail.getInt(at) == ZIP_END_MARK) {
                return Integer.toUnsignedLong(tail.getInt(at + DIRECTORY_OFFSET_AT));
            }
        }
        throw new IOException("The APK is no ZIP file");
    }

    private static ByteBuffer read(RandomAccessFile file, long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(offset);
        file.readFully(bytes);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer next(ByteBuffer parts) {
        return take(parts, parts.getInt());
    }

    private static ByteBuffer take(ByteBuffer from, int length) {
        ByteBuffer part = from.slice(from.position(), length).order(ByteOrder.LITTLE_ENDIAN);
        from.position(from.position() + length);
        return part;
    }

    private static Optional<byte[]> inJarSignature(String apk) throws IOException, CertificateException {
        try (ZipFile zip = new ZipFile(apk)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (JAR_SIGNATURE.matcher(entry.getName()).matches()) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        return signerIn(in);
                    }
                }
            }
            return Optional.empty();
        }
    }

    /** The certificates of a chain are in no order. The signer's is the one that may issue no others. */
    private static Optional<byte[]> signerIn(InputStream signature) throws CertificateException {
        Optional<X509Certificate> signer =
                CertificateFactory.getInstance("X.509").generateCertificates(signature).stream()
                        .map(X509Certificate.class::cast)
                        .min(Comparator.comparingInt(X509Certificate::getBasicConstraints));
        return signer.isPresent() ? Optional.of(signer.get().getEncoded()) : Optional.empty();
    }
}
