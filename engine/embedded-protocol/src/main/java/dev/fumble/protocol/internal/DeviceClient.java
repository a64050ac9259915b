package dev.fumble.protocol.internal;

import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Widget;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/**
 * The host's end: the methods of a device, answered by a {@link DeviceServer}.
 *
 * <p>Each call blocks until the answer comes or the streams close. It throws {@link WorkerSpoiledException} if the
 * device asked to be replaced, and {@link WorkerFailedException} if the device threw anything else.
 */
public final class DeviceClient {
    private static final Reply[] REPLIES = Reply.values();

    private final Channel channel;
    private final KnownScreens screens = new KnownScreens();

    /** Bytes that the worker writes between its answers go to {@code noise}. */
    public DeviceClient(InputStream fromWorker, OutputStream toWorker, OutputStream noise) {
        channel = new Channel(fromWorker, toWorker, noise);
    }

    public boolean supports(String eventKind) throws IOException {
        return call(request(Request.SUPPORTS).text(eventKind)).flag();
    }

    public Observation reset() throws IOException {
        return ObservationCodec.read(call(request(Request.RESET)), screens);
    }

    public Optional<byte[]> saveAppData() throws IOException {
        return Optional.ofNullable(call(request(Request.SAVE_APP_DATA)).optional(MessageReader::bytes));
    }

    public Observation resetTo(byte[] appData) throws IOException {
        return ObservationCodec.read(call(request(Request.RESET_TO).bytes(appData)), screens);
    }

    public List<Widget> windows() throws IOException {
        return call(request(Request.WINDOWS)).list(ScreenCodec::readWidget);
    }

    public Observation perform(List<Event> events) throws IOException {
        return ObservationCodec.read(call(request(Request.PERFORM).list(events, EventCodec::write)), screens);
    }

    public byte[] screenshot() throws IOException {
        return call(request(Request.SCREENSHOT)).bytes();
    }

    public String log() throws IOException {
        return call(request(Request.LOG)).text();
    }

    public boolean connect(int connection, String name, int uid) throws IOException {
        return call(request(Request.CONNECT).number(connection).text(name).number(uid))
                .flag();
    }

    public Optional<byte[]> exchange(int connection, byte[] sent) throws IOException {
        return Optional.ofNullable(
                call(request(Request.EXCHANGE).number(connection).bytes(sent)).optional(MessageReader::bytes));
    }

    public void disconnect(int connection) throws IOException {
        call(request(Request.DISCONNECT).number(connection));
    }

    private MessageWriter request(Request request) {
        return channel.newMessage().constant(request);
    }

    private MessageReader call(MessageWriter request) throws IOException {
        channel.send(request);
        MessageReader reply = channel.receive();
        if (reply == null) {
            throw new EOFException("The worker closed its output");
        }
        return switch (reply.constant(REPLIES)) {
            case DONE -> reply;
            case SPOILED -> throw new WorkerSpoiledException(reply.text());
            case FAILED -> throw new WorkerFailedException(reply.text(), reply.text());
        };
    }
}
