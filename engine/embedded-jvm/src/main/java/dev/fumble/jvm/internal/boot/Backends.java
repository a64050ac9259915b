package dev.fumble.jvm.internal.boot;

import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The hosts that the user has let the app reach, and how it waits for them without stopping the scheduler. */
public final class Backends {
    /** A mapped name gets an address in 198.18.0.0/16, which is reserved for tests and leads nowhere. */
    private static final byte[] STAND_IN_PREFIX = {(byte) 198, 18};

    private static final int POLLIN = 1;
    /** Real time for which the whole app stands still after a request, so that a reply takes no virtual time. */
    private static final long REPLY_MILLIS = 5000;
    /** The same between two parts of a reply. */
    private static final long PART_MILLIS = 200;
    /** After that the reader sleeps in virtual time, and looks again at this interval. */
    private static final long STEP_MILLIS = 100;
    /** Real time given to each of the first steps, so that a slow server does not meet a timeout at once. */
    private static final long STEP_REAL_MILLIS = 20;
    /** Ten virtual seconds, the usual read timeout. A connection that is silent for longer is idle. */
    private static final int PATIENT_STEPS = 100;

    private static final Set<String> ALLOWED_NAMES = ConcurrentHashMap.newKeySet();
    private static final Set<InetAddress> ALLOWED_ADDRESSES = ConcurrentHashMap.newKeySet();
    private static final Map<String, InetAddress> STAND_INS = new ConcurrentHashMap<>();
    private static final Map<InetAddress, InetSocketAddress> TARGETS = new ConcurrentHashMap<>();
    private static final Set<Object> AWAITING_REPLY = ConcurrentHashMap.newKeySet();

    private static volatile boolean inUse;

    private Backends() {}

    static void allow(String host) {
        ALLOWED_NAMES.add(host.toLowerCase(Locale.ROOT));
    }

    static void map(String name, InetSocketAddress target) {
        if (target.isUnresolved() || !target.getAddress().isLoopbackAddress()) {
            throw new IllegalArgumentException(name + " must be mapped to a loopback address, not to " + target);
        }
        int number = TARGETS.size() + 1;
        byte[] address = {STAND_IN_PREFIX[0], STAND_IN_PREFIX[1], (byte) (number >> Byte.SIZE), (byte) number};
        try {
            // An address in digits is never looked up, so it stands for itself.
            InetAddress standIn = name.matches("\\d+(\\.\\d+){3}")
                    ? InetAddress.getByName(name)
                    : InetAddress.getByAddress(name, address);
            STAND_INS.put(name.toLowerCase(Locale.ROOT), standIn);
            TARGETS.put(standIn, target);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException(name + " is not a host name or an address.", e);
        }
    }

    /** The addresses of a host that the app may reach, or null. */
    static InetAddress @Nullable [] resolve(String host) {
        String name = host.toLowerCase(Locale.ROOT);
        InetAddress standIn = STAND_INS.get(name);
        if (standIn != null) {
            return new InetAddress[] {standIn};
        }
        InetAddress[] addresses =
                ALLOWED_NAMES.contains(name) ? Sandbox.<InetAddress @Nullable []>unconfined(() -> lookUp(host)) : null;
        if (addresses != null) {
            Collections.addAll(ALLOWED_ADDRESSES, addresses);
        }
        return addresses;
    }

    static boolean mayReach(InetAddress address) {
        boolean allowed = TARGETS.containsKey(address)
                || ALLOWED_ADDRESSES.contains(address)
                || ALLOWED_NAMES.contains(address.getHostAddress());
        if (allowed) {
            inUse = true;
        }
        return allowed;
    }

    /** Whether this process of the app's has tried to connect to a host that it may reach. */
    static boolean isInUse() {
        return inUse;
    }

    static void reset() {
        inUse = false;
        ALLOWED_ADDRESSES.clear();
        AWAITING_REPLY.clear();
    }

    public static InetAddress realAddress(InetAddress address) {
        InetSocketAddress target = TARGETS.get(address);
        return target == null ? address : target.getAddress();
    }

    public static int realPort(int port, InetAddress address) {
        InetSocketAddress target = TARGETS.get(address);
        return target == null ? port : target.getPort();
    }

    public static void connected(Object socket) {
        if (Sandbox.applies()) {
            // Some servers speak first.
            AWAITING_REPLY.add(socket);
            Disk.opened(() -> close(socket));
        }
    }

    public static void writing(Object socket) {
        if (Sandbox.applies()) {
            NetworkHooks.observer.run();
            AWAITING_REPLY.add(socket);
        }
    }

    /** Returns when a read will not block. */
    public static void reading(Object socket, int timeoutMillis) throws IOException {
        FileDescriptor descriptor =
                (FileDescriptor) JdkAccess.get(JdkAccess.field("java.net.SocketImpl", "fd"), socket);
        if (descriptor == null || !Sandbox.applies() || !Baton.isManaged()) {
            return;
        }
        NetworkHooks.observer.run();
        long timeout = timeoutMillis == 0 ? Long.MAX_VALUE : timeoutMillis;
        long realMillis = Math.min(timeout, AWAITING_REPLY.remove(socket) ? REPLY_MILLIS : PART_MILLIS);
        for (long step = 0; descriptor.valid() && !isReadable(descriptor, realMillis); step++) {
            long left = timeout - step * STEP_MILLIS;
            if (left <= 0) {
                throw new SocketTimeoutException("Read timed out");
            }
            // An interrupt does not end a read, and must not end the sleeps that stand for it.
            boolean interrupted = Thread.interrupted();
            ThreadHooks.pause(Math.min(left, STEP_MILLIS));
            if (interrupted) {
                JdkAccess.setInterruptFlag(Thread.currentThread(), true);
            }
            long usual = step < PATIENT_STEPS ? Math.min(left, STEP_REAL_MILLIS) : 0;
            realMillis = AWAITING_REPLY.remove(socket) ? REPLY_MILLIS : usual;
        }
    }

    private static InetAddress @Nullable [] lookUp(String host) {
        try {
            return InetAddress.getAllByName(host);
        } catch (UnknownHostException e) {
            return null;
        }
    }

    private static boolean isReadable(FileDescriptor descriptor, long realMillis) {
        try {
            MethodHandle poll = JdkAccess.method(
                    Class.forName("sun.nio.ch.Net"), "poll", FileDescriptor.class, int.class, long.class);
            return (int) poll.invokeExact(descriptor, POLLIN, realMillis) != 0;
        } catch (Throwable e) {
            throw JdkAccess.rethrow(e);
        }
    }

    private static void close(Object socket) {
        try {
            JdkAccess.method(socket.getClass(), "close").invoke(socket);
        } catch (Throwable e) {
            throw JdkAccess.rethrow(e);
        }
    }
}
