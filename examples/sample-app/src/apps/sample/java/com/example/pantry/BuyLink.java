package com.example.pantry;

import android.net.Uri;

/** Reads links such as {@code pantry://buy?item=Milk}. */
final class BuyLink {
    private BuyLink() {}

    static String itemIn(Uri link) {
        // Planted bug: the manifest also accepts the link without its parameter.
        return link.getQueryParameter("item").trim();
    }
}
