package dev.fumble.core.internal.format;

import dev.fumble.core.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Reads the text files that users write, however their editor saved them. */
public final class TextFile {
    /** For a sequence, about 50,000 events: a hundred times the longest run. */
    private static final int LARGEST_BYTES = 3 << 20;

    private TextFile() {}

    /** {@code what} is the kind of file, such as "a sequence". */
    public static String read(Path file, String what) {
        if (Files.isDirectory(file)) {
            throw new InputException(file + " is a folder, not " + what + ".");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(LARGEST_BYTES + 1);
            if (bytes.length > LARGEST_BYTES) {
                throw new InputException(file + " is larger than 3 MB, which is the limit for " + what + ".");
            }
            int mark = bytes.length < 2
                    ? 0
                    : Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort());
            Charset charset = mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
            String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (NoSuchFileException e) {
            throw new InputException(file + " does not exist.", e);
        } catch (CharacterCodingException e) {
            throw new InputException(file + " is not " + what + ": it is neither UTF-8 nor UTF-16 text.", e);
        } catch (IOException e) {
            throw new InputException(file + " cannot be read: " + ExceptionUtils.getMessage(e), e);
        }
    }
}
