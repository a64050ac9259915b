package dev.fumble.core.report;

/**
 * What one strategy, or the runs that one metric chose, spent and found.
 *
 * @param discoveries the steps that reached new code or a new kind of screen
 * @param findings the crashes and hangs that were first seen there
 */
public record Earning(String name, long events, int discoveries, int findings) {}
