package dev.fumble.strategies.internal.otherapps;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one action of the app asks of another app, and the answers that it has had. */
final class Request {
    /** Asking may no longer lead to the other app, as when a permission has been granted. */
    private static final int ASKS_PER_ANSWER = 3;

    /** A phone's gallery may show rows without end. */
    private static final int MOST_ANSWERS = 40;

    /** What the app saves differs from run to run. */
    private static final int TRIPS_PER_PAIR = 4;

    private final Set<String> offered = new HashSet<>();
    private final Set<String> given = new HashSet<>();
    private final Map<Request, Integer> trips = new HashMap<>();
    private int asked;
    private int exports;

    void noteOffer(Set<String> answers) {
        for (String answer : answers) {
            if (offered.size() < MOST_ANSWERS) {
                offered.add(answer);
            }
        }
    }

    boolean lacks(String answer) {
        return offered.contains(answer) && !given.contains(answer);
    }

    void noteAnswer(String answer) {
        given.add(answer);
    }

    void noteAsking() {
        asked++;
    }

    boolean isOpen() {
        return given.size() < offered.size() && asked < ASKS_PER_ANSWER * offered.size();
    }

    /** Whether to make its file for one of {@code others}. They may be out of reach afterwards, so this ends. */
    boolean isWorthExportingFor(List<Request> others) {
        return exports < ASKS_PER_ANSWER * TRIPS_PER_PAIR
                && offered.contains(Answers.SAVE)
                && others.stream().anyMatch(other -> other.awaitsFileOf(this));
    }

    void noteExport() {
        exports++;
    }

    /** Whether it has yet to be answered often enough with the file that {@code saver} makes. */
    boolean awaitsFileOf(Request saver) {
        return saver.offered.contains(Answers.SAVE)
                && Answers.areFiles(offered)
                && trips.getOrDefault(saver, 0) < TRIPS_PER_PAIR;
    }

    /** Counts a trip as it begins, so that one which cannot be finished is not proposed for ever. */
    void noteTrip(Request saver) {
        trips.merge(saver, 1, Integer::sum);
    }
}
