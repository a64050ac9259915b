package dev.fumble.report.internal.page;

import dev.fumble.core.internal.text.Texts;
import dev.fumble.report.internal.results.Exploration;
import dev.fumble.report.internal.results.Results;
import dev.fumble.report.internal.words.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The screens in rows, by their distance from the launch. The page's script draws the lines between them. */
final class ScreenMap {
    private static final long PICTURE_CHARACTERS = 3_000_000;

    private ScreenMap() {}

    static void write(Html html, Results results, boolean withPictures) {
        List<Exploration.Place> places = results.exploration().screens();
        if (places.isEmpty()) {
            return;
        }
        SortedMap<Integer, List<Integer>> rows = new TreeMap<>();
        int[] depths = new int[places.size()];
        for (int i = 0; i < places.size(); i++) {
            int parent = places.get(i).parent();
            depths[i] = parent >= 0 && parent < i ? depths[parent] + 1 : 0;
            rows.computeIfAbsent(depths[i], depth -> new ArrayList<>()).add(i);
        }
        html.section("screens", "Screens");
        html.leaf(
                "p.note",
                "Each stands below the screen from which it is reached soonest."
                        + (places.size() < results.outline().screens()
                                ? " These are " + places.size() + " of "
                                        + results.outline().screens()
                                        + ": one of each activity first, then the most visited."
                                : ""));
        html.open("div.card.map", "id", "map").leaf("svg", "", "id", "ways", "aria-hidden", "true");
        Gallery gallery = new Gallery(places.size(), withPictures ? PICTURE_CHARACTERS : 0);
        for (List<Integer> row : rows.values()) {
            html.open("ul");
            row.forEach(index -> place(html, gallery, results.folder(), index, places.get(index)));
            html.close();
        }
        html.close().close();
    }

    private static void place(Html html, Gallery gallery, Path folder, int index, Exploration.Place place) {
        String name = place.title().isEmpty()
                ? Wording.simpleName(place.activity()).replaceFirst("(?<=.)Activity$", "")
                : place.title();
        html.open("li", "id", "screen-" + (index + 1), "data-from", "screen-" + (place.parent() + 1));
        html.open("small.way", "title", place.way());
        if (place.parent() >= 0) {
            html.leaf("a", "From " + (place.parent() + 1) + ":", "href", "#screen-" + (place.parent() + 1))
                    .text(" ");
        }
        html.text(place.way()).close();
        gallery.show(
                html,
                Results.picture(folder.resolve(Results.SCREENS), place.picture()),
                Results.SCREENS + "/" + place.picture(),
                name);
        html.leaf("b", (index + 1) + ". " + Texts.line(name), "title", place.activity());
        String layer = switch (place.layer()) {
            case "activity" -> "";
            case "foreign" -> "other app \u00b7 ";
            default -> place.layer() + " \u00b7 ";
        };
        html.leaf("small", layer + Texts.count(place.visits(), "visit")).close();
    }
}
