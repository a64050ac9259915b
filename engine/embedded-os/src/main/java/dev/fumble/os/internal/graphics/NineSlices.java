package dev.fumble.os.internal.graphics;

import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;

/** A nine-patch's padding, and the margins that keep their size when it is stretched. Both are in pixels. */
public record NineSlices(Insets padding, Insets margins) {
    public static final int HEADER_BYTES = 32;

    /** Reads the {@code npTc} chunk that aapt adds to the PNG file. */
    public static NineSlices read(byte[] chunk, int width, int height, float scale) {
        ByteBuffer in = ByteBuffer.wrap(chunk);
        int firstY = HEADER_BYTES + 4 * (chunk[1] & 0xff);
        int end = firstY + 4 * (chunk[2] & 0xff);
        return new NineSlices(
                scaled(scale, in.getInt(20), in.getInt(12), in.getInt(24), in.getInt(16)),
                scaled(
                        scale,
                        in.getInt(firstY),
                        in.getInt(HEADER_BYTES),
                        height - in.getInt(end - 4),
                        width - in.getInt(firstY - 4)));
    }

    private static Insets scaled(float scale, int top, int left, int bottom, int right) {
        return new Insets(
                Math.round(top * scale),
                Math.round(left * scale),
                Math.round(bottom * scale),
                Math.round(right * scale));
    }

    void draw(Graphics2D graphics, BufferedImage image, Rectangle to) {
        Rectangle from = new Rectangle(image.getWidth(), image.getHeight());
        int[] fromX = cuts(from.x, from.width, margins.left, margins.right);
        int[] fromY = cuts(from.y, from.height, margins.top, margins.bottom);
        int[] toX = cuts(to.x, to.width, margins.left, margins.right);
        int[] toY = cuts(to.y, to.height, margins.top, margins.bottom);
        for (int x = 0; x < 3; x++) {
            for (int y = 0; y < 3; y++) {
                graphics.drawImage(
                        image,
                        toX[x],
                        toY[y],
                        toX[x + 1],
                        toY[y + 1],
                        fromX[x],
                        fromY[y],
                        fromX[x + 1],
                        fromY[y + 1],
                        null);
            }
        }
    }

    private static int[] cuts(int start, int length, int before, int after) {
        return new int[] {start, start + before, start + length - after, start + length};
    }
}
