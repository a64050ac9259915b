package dev.fumble.apk.internal.archive;

import com.reandroid.arsc.chunk.TableBlock;
import com.reandroid.arsc.chunk.xml.ResXmlAttribute;
import com.reandroid.arsc.chunk.xml.ResXmlElement;
import com.reandroid.arsc.model.ResourceEntry;
import com.reandroid.arsc.value.Entry;
import com.reandroid.arsc.value.ValueItem;
import com.reandroid.arsc.value.ValueType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a manifest's attributes by their ids, as Android does, because obfuscators change their names. */
final class Attributes {
    static final int NAME = 0x01010003;
    static final int ENABLED = 0x0101000e;
    static final int TARGET_ACTIVITY = 0x01010202;
    static final int MIN_SDK = 0x0101020c;
    static final int VERSION_CODE = 0x0101021b;
    static final int TARGET_SDK = 0x01010270;
    static final int MAX_SDK = 0x01010271;
    static final int SPLIT_NAME = 0x01010549;
    static final int IS_SPLIT_REQUIRED = 0x01010591;
    static final int REQUIRED_SPLIT_TYPES = 0x0101064e;
    static final int SPLIT_TYPES = 0x0101064f;

    private static final String TABLE = "resources.arsc";

    /** Android gives up on a chain of references after this many. */
    private static final int MAX_REFERENCES = 20;

    private final Archive apk;
    private @Nullable TableBlock table;

    Attributes(Archive apk) {
        this.apk = apk;
    }

    /** The value, through any references to the default resources, or empty if there is none. */
    String text(ResXmlElement element, int id) {
        ResXmlAttribute attribute = element.searchAttributeByResourceId(id);
        ValueItem value = attribute;
        for (int i = 0; i < MAX_REFERENCES && value != null && value.getValueType() == ValueType.REFERENCE; i++) {
            value = resolve(value.getData());
        }
        if (value == null || value.getValueType() == null) {
            return "";
        }
        return switch (value.getValueType()) {
            case STRING -> Objects.requireNonNullElse(value.getValueAsString(), "");
            case BOOLEAN -> String.valueOf(value.getData() != 0);
            case DEC, HEX -> String.valueOf(value.getData());
            default -> "";
        };
    }

    boolean isTrue(ResXmlElement element, int id) {
        return text(element, id).equals("true");
    }

    private @Nullable ValueItem resolve(int id) {
        if (table == null && apk.has(TABLE)) {
            try {
                table = TableBlock.load(new ByteArrayInputStream(apk.read(TABLE)));
            } catch (IOException e) {
                throw new UncheckedIOException(TABLE + ": " + e.getMessage(), e);
            }
        }
        ResourceEntry resource = table == null ? null : table.getResource(id);
        Entry entry = resource == null ? null : resource.get();
        return entry == null ? null : entry.getResValue();
    }
}
