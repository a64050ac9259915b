package dev.fumble.core.app;

import java.util.List;

/**
 * One intent filter of an exported activity, or of a receiver.
 *
 * @param component its class name, as the manifest has it
 * @param uris for each scheme, host and path that it accepts, one address that matches
 * @param mimeTypes as the manifest has them, wildcards included
 */
public record EntryPoint(Kind kind, String component, List<String> actions, List<String> uris, List<String> mimeTypes) {
    /** What the filter belongs to. */
    public enum Kind {
        ACTIVITY,
        RECEIVER
    }
}
