package dev.fumble.os.internal.security;

import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.phone.KeepsAppData;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SavedApp;
import java.io.IOException;
import java.io.ObjectOutput;
import java.security.Key;
import java.security.KeyRep;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The keys that the phone keeps for the app. They outlive its process. */
final class Keys implements KeepsAppData {
    final Map<String, Entry> byAlias = new TreeMap<>();

    /** A secret key, a private key with its chain, or one trusted certificate. */
    record Entry(@Nullable Key key, List<Certificate> chain, long createdMillis) {}

    static Keys current() {
        return Phone.current().service(Keys.class);
    }

    void put(String alias, @Nullable Key key, Certificate... chain) {
        byAlias.put(alias, new Entry(key, List.of(chain), VirtualClock.currentTimeMillis()));
    }

    @Override
    public void save(ObjectOutput out) throws IOException {
        out.writeObject(List.copyOf(byAlias.keySet()));
        for (Entry entry : byAlias.values()) {
            out.writeObject(entry.key() == null ? List.of() : List.of(encoded(entry.key())));
            out.writeObject(entry.chain());
            out.writeObject(entry.createdMillis());
        }
    }

    /** It is read back as one of the JDK's keys, even if the app imported one of a class of its own. */
    private static KeyRep encoded(Key key) {
        KeyRep.Type type = key instanceof PrivateKey ? KeyRep.Type.PRIVATE : KeyRep.Type.SECRET;
        return new KeyRep(type, key.getAlgorithm(), key.getFormat(), key.getEncoded());
    }

    @Override
    public void restore(SavedApp.Input in) throws IOException {
        for (String alias : in.<List<String>>next()) {
            List<Key> key = in.next();
            byAlias.put(alias, new Entry(key.isEmpty() ? null : key.get(0), in.next(), in.<Long>next()));
        }
    }
}
