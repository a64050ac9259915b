package dev.fumble.modern;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The app's backend, on this machine's loopback. */
final class JotterServer implements AutoCloseable {
    static final String HOST = "api.jotter.test";

    private static final String TOKEN = "granted";

    /** The method and path of each request that was accepted. */
    final List<String> accepted = new CopyOnWriteArrayList<>();

    private final String password;
    private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);

    JotterServer(String password) throws IOException {
        this.password = password;
        server.createContext("/", this::answer);
        server.start();
    }

    InetSocketAddress address() {
        return server.getAddress();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String form = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            boolean allowed = path.equals("/login")
                    ? URLDecoder.decode(form, StandardCharsets.UTF_8).equals("user=ada&password=" + password)
                    : ("Bearer " + TOKEN).equals(exchange.getRequestHeaders().getFirst("Authorization"));
            if (allowed) {
                accepted.add(exchange.getRequestMethod() + " " + path);
            }
            byte[] body = (allowed ? TOKEN : "refused").getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(allowed ? 200 : 401, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
