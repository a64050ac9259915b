package dev.fumble.os.internal.graphics;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What lies behind a {@code Canvas}. Clips are rectangles, and a layer is no more than a save. */
public final class Sheet {
    private static final int CLEAR = 0;
    private static final int SOURCE = 1;
    private static final int INTERSECT = 1;
    private static final int REPLACE = 5;

    private final List<State> saved = new ArrayList<>();
    private @Nullable Pixels target;
    private AffineTransform transform = new AffineTransform();
    private Rectangle2D clip = new Rectangle2D.Float();

    private record State(AffineTransform transform, Rectangle2D clip) {}

    public Sheet(@Nullable Pixels target) {
        retarget(target);
    }

    public static Sheet of(long handle) {
        return Handles.get(handle, Sheet.class);
    }

    /** The transform stays, which the framework of this level relies on. */
    public void retarget(@Nullable Pixels pixels) {
        target = pixels;
        saved.clear();
        clip = new Rectangle2D.Float(0, 0, width(), height());
    }

    public int width() {
        return target == null ? 0 : target.width();
    }

    public int height() {
        return target == null ? 0 : target.height();
    }

    /** Changing it moves what is drawn next. */
    public AffineTransform transform() {
        return transform;
    }

    public int saveCount() {
        return saved.size() + 1;
    }

    public int save() {
        saved.add(new State(new AffineTransform(transform), clip));
        return saved.size();
    }

    public void restoreTo(int count) {
        while (saveCount() > Math.max(1, count)) {
            State state = saved.remove(saved.size() - 1);
            transform = state.transform();
            clip = state.clip();
        }
    }

    /** {@code operation} is that of a {@code Region}. Those that would not leave a rectangle change nothing. */
    public boolean clip(Shape shape, int operation) {
        if (target != null && (operation == INTERSECT || operation == REPLACE)) {
            Rectangle2D outer = operation == REPLACE ? new Rectangle(width(), height()) : clip;
            clip = outer.createIntersection(onTarget(shape));
        }
        return !clip.isEmpty();
    }

    /** In the coordinates that are drawn in. */
    public Rectangle clipBounds() {
        try {
            return clip.isEmpty()
                    ? new Rectangle()
                    : transform.createInverse().createTransformedShape(clip).getBounds();
        } catch (NoninvertibleTransformException e) {
            return new Rectangle();
        }
    }

    public boolean hides(Shape shape) {
        return clip.isEmpty() || !clip.intersects(onTarget(shape));
    }

    private Rectangle2D onTarget(Shape shape) {
        return transform.createTransformedShape(shape).getBounds2D();
    }

    /** True for the canvases of windows, which keep no pixels. */
    public boolean discards() {
        return target == null || clip.isEmpty();
    }

    /** {@code mode} is that of {@code PorterDuff}. */
    public void flood(int color, int mode) {
        paint(graphics -> {
            graphics.setComposite(
                    mode == CLEAR
                            ? AlphaComposite.Clear
                            : mode == SOURCE ? AlphaComposite.Src : AlphaComposite.SrcOver);
            graphics.setColor(new java.awt.Color(color, true));
            graphics.setTransform(new AffineTransform());
            graphics.fillRect(0, 0, width(), height());
        });
    }

    public void flood(Pen pen) {
        flood(pen.visibleColor(), -1);
    }

    public void draw(Shape shape, Pen pen) {
        paint(graphics -> {
            graphics.setRenderingHint(
                    RenderingHints.KEY_ANTIALIASING,
                    shape instanceof Rectangle2D
                            ? RenderingHints.VALUE_ANTIALIAS_OFF
                            : RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setColor(new java.awt.Color(pen.visibleColor(), true));
            if (pen.style != Pen.STROKE) {
                graphics.fill(shape);
            }
            if (pen.style != Pen.FILL || shape instanceof Line2D) {
                graphics.setStroke(new BasicStroke(Math.max(0, pen.strokeWidth), pen.cap, pen.join));
                graphics.draw(shape);
            }
        });
    }

    /** Draws a part of a picture into a rectangle. A nine-patch is stretched as it asks, if {@code sliced}. */
    public void draw(Pixels picture, Rectangle from, Rectangle to, Pen pen, boolean sliced) {
        paint(graphics -> {
            graphics.setComposite(AlphaComposite.SrcOver.derive((pen.color >>> 24) / 255f));
            graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            BufferedImage image = pen.tint == 0 ? picture.image() : tinted(picture, (int) pen.tint);
            NineSlices slices = picture.slices();
            if (sliced && slices != null) {
                slices.draw(graphics, image, to);
            } else {
                graphics.drawImage(
                        image,
                        to.x,
                        to.y,
                        to.x + to.width,
                        to.y + to.height,
                        from.x,
                        from.y,
                        from.x + from.width,
                        from.y + from.height,
                        null);
            }
        });
    }

    private static BufferedImage tinted(Pixels picture, int color) {
        Pixels copy = picture.copy(Pixels.ARGB_8888);
        Graphics2D graphics = copy.image().createGraphics();
        graphics.setComposite(AlphaComposite.SrcIn);
        graphics.setColor(new java.awt.Color(color, true));
        graphics.fillRect(0, 0, copy.width(), copy.height());
        return copy.image();
    }

    private void paint(Consumer<Graphics2D> work) {
        if (target != null && !discards()) {
            Graphics2D graphics = target.edit().createGraphics();
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            graphics.clip(clip);
            graphics.transform(transform);
            work.accept(graphics);
            graphics.dispose();
        }
    }
}
