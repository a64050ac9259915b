package dev.fumble.embedded.internal.worker;

import java.time.Duration;

/**
 * A program that is faster in the long run but takes minutes to warm up. It is for devices whose workers last.
 *
 * @param after a worker that has been busy for this long is followed by one with this program
 */
public record Promotion(Duration after, WorkerProgram program) {}
