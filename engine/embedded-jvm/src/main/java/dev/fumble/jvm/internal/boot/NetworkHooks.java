package dev.fumble.jvm.internal.boot;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The sandbox's guards on the network: the phone is connected, and only {@link Backends} answer. */
public final class NetworkHooks {
    /** Long enough for a progress dialog to be seen, and for a loop that retries at once to let time pass. */
    private static final long FAILURE_MILLIS = 300;
    /** How late a selector notices a wake-up. */
    private static final long SELECT_MILLIS = 100;

    static volatile Runnable observer = () -> {};

    private static volatile Consumer<String> unreachable = host -> {};

    private NetworkHooks() {}

    /** Tells of each host that the app wants and has not been allowed to reach, on the thread that wants it. */
    public static void onUnreachable(Consumer<String> listener) {
        unreachable = listener;
    }

    /** The addresses of {@code host}, or null to let the JDK look it up. */
    public static InetAddress @Nullable [] resolve(String host) throws UnknownHostException {
        if (!Sandbox.applies()) {
            return null;
        }
        observer.run();
        InetAddress[] allowed = Backends.resolve(host);
        if (allowed != null) {
            return allowed;
        }
        if (host.equalsIgnoreCase("localhost")) {
            return new InetAddress[] {loopback()};
        }
        unreachable.accept(host);
        ThreadHooks.pause(FAILURE_MILLIS);
        throw unknown(host);
    }

    public static @Nullable InetAddress localHost() throws UnknownHostException {
        return Sandbox.applies() ? loopback() : null;
    }

    public static @Nullable String nameOf(InetAddress address) {
        if (!Sandbox.applies()) {
            return null;
        }
        return address.isLoopbackAddress() ? "localhost" : address.getHostAddress();
    }

    /** A socket finds out late that its address did not resolve, and the JDK then words it differently. */
    public static void connectingTo(@Nullable SocketAddress remote) throws UnknownHostException {
        if (Sandbox.applies() && remote instanceof InetSocketAddress address && address.isUnresolved()) {
            throw unknown(address.getHostString());
        }
    }

    public static void connecting(InetAddress address, int port) throws IOException {
        if (Sandbox.applies()) {
            observer.run();
            if (Backends.mayReach(address)) {
                return;
            }
            unreachable.accept(address.getHostAddress());
            ThreadHooks.pause(FAILURE_MILLIS);
            String reason = address.isLoopbackAddress()
                    ? "ECONNREFUSED (Connection refused)"
                    : "EHOSTUNREACH (No route to host)";
            throw new ConnectException(
                    "failed to connect to " + address + " (port " + port + "): connect failed: " + reason);
        }
    }

    /** For listening, datagrams, pings and the sockets of the file system. */
    public static void refuse() throws SocketException {
        if (Sandbox.applies()) {
            Sandbox.reportRefusal("listening, datagrams and pings");
            throw new SocketException("socket failed: EACCES (Permission denied)");
        }
    }

    /** A selector must not block while it holds the baton, so it sleeps in virtual time and then only looks. */
    public static long selectTimeout(long millis) {
        if (millis == 0 || !Baton.isManaged()) {
            return millis;
        }
        ThreadHooks.pause(millis < 0 ? SELECT_MILLIS : Math.min(millis, SELECT_MILLIS));
        return 0;
    }

    private static InetAddress loopback() throws UnknownHostException {
        return InetAddress.getByAddress(
                "localhost", InetAddress.getLoopbackAddress().getAddress());
    }

    private static UnknownHostException unknown(String host) {
        return new UnknownHostException("Unable to resolve host \"" + host + "\": No address associated with hostname");
    }
}
