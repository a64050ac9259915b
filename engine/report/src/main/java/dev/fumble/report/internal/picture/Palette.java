package dev.fumble.report.internal.picture;

import java.util.Comparator;
import java.util.stream.IntStream;

/** The commonest colours of a picture. Those that agree in five bits of each channel count as one. */
final class Palette {
    private static final int MOST_COLOURS = 256;
    private static final int BINS = 1 << 15;

    private final int[] colours;
    private final int[] indexOfBin = new int[BINS];

    Palette(int[] pixels) {
        int[] counts = new int[BINS];
        int[] leaders = new int[BINS];
        int[] leads = new int[BINS];
        for (int pixel : pixels) {
            int bin = binOf(pixel);
            counts[bin]++;
            // A majority vote, so that a flat background keeps its exact colour.
            leaders[bin] = leads[bin] == 0 ? pixel : leaders[bin];
            leads[bin] += leaders[bin] == pixel ? 1 : -1;
        }
        // The mark is thin, and must not lose its place to a photograph.
        counts[binOf(Picture.MARK)] = counts[binOf(Picture.MARK)] == 0 ? 0 : Integer.MAX_VALUE;
        int[] used = IntStream.range(0, BINS).filter(bin -> counts[bin] > 0).toArray();
        colours = IntStream.of(used)
                .boxed()
                .sorted(Comparator.comparingInt(bin -> -counts[bin]))
                .limit(MOST_COLOURS)
                .mapToInt(bin -> leaders[bin])
                .toArray();
        for (int bin : used) {
            indexOfBin[bin] = nearest(leaders[bin]);
        }
    }

    static int rgb(int red, int green, int blue) {
        return (red << 16) | (green << 8) | blue;
    }

    int size() {
        return colours.length;
    }

    int colour(int index) {
        return colours[index];
    }

    int indexOf(int pixel) {
        return indexOfBin[binOf(pixel)];
    }

    private int nearest(int colour) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < colours.length; i++) {
            int distance = 0;
            for (int shift = 0; shift <= 16; shift += 8) {
                int difference = ((colour >> shift) & 0xff) - ((colours[i] >> shift) & 0xff);
                distance += difference * difference;
            }
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return best;
    }

    private static int binOf(int pixel) {
        return ((pixel >> 9) & 0x7c00) | ((pixel >> 6) & 0x3e0) | ((pixel >> 3) & 0x1f);
    }
}
