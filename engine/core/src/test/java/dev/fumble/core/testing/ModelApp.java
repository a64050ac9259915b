package dev.fumble.core.testing;

import dev.fumble.core.device.Ending;
import dev.fumble.core.event.Event;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** An app in memory. A subclass keeps its state in fields and describes its pages; a reset makes a new one. */
public abstract class ModelApp {
    private final Deque<Consumer<Page>> stack = new ArrayDeque<>();
    final List<String> reached = new ArrayList<>();

    /** Ends a run in a way that is no crash. */
    public static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1L;
        final Ending ending;

        public Fault(Ending ending, String title) {
            super(title);
            this.ending = ending;
        }
    }

    /** Describes the first page. */
    protected abstract void home(Page page);

    /** Takes every event that is not aimed at its page, such as a wait or a setting. */
    protected void undergo(Event event) {
        reach("idle");
    }

    protected final void open(Consumer<Page> page) {
        stack.push(page);
    }

    protected final void close() {
        stack.pop();
    }

    /** Fires the probe with this name. */
    protected final void reach(String code) {
        reached.add(code);
    }

    final Page page() {
        if (stack.isEmpty()) {
            stack.push(this::home);
        }
        Page page = new Page();
        stack.element().accept(page);
        return page;
    }

    final void back() {
        close();
    }
}
