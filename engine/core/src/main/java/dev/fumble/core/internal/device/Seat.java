package dev.fumble.core.internal.device;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import java.util.List;
import java.util.Optional;

/** Where a widget stands, whatever it says: at {@code index} among the {@code count} that have its type and id. */
public record Seat(String type, String id, int index, int count) {
    public static Seat of(Widget widget, Screen screen) {
        List<Widget> peers = peers(widget.type(), widget.id(), screen);
        return new Seat(widget.type(), widget.id(), peers.indexOf(widget), peers.size());
    }

    public static List<Widget> peers(String type, String id, Screen screen) {
        return screen.widgets().stream()
                .filter(widget -> widget.id().equals(id) && widget.type().equals(type))
                .toList();
    }

    /** Empty if the screen has another number of them: all menus have one shape, and a longer one is another menu. */
    public Optional<Widget> occupant(Screen screen) {
        List<Widget> peers = peers(type, id, screen);
        return peers.size() == count && index < count ? Optional.of(peers.get(index)) : Optional.empty();
    }
}
