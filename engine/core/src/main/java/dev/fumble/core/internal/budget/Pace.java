package dev.fumble.core.internal.budget;

/** How a search is getting on, which says what an interruption would cost it. */
public enum Pace {
    /** It has lately kept finding new things. */
    FRUITFUL,
    SLOW,
    /** It has long found nothing at all. */
    DRY
}
