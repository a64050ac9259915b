package com.example.pantry;

import android.net.Uri;

/** Reads links such as {@code pantry://buy?item=Milk}. */
final class BuyLink {
    private BuyLink() {}

    static String itemIn(Uri link) {
        String item = link.isHierarchical() ? link.getQueryParameter("item") : null;
        return item == null ? "" : item.trim();
    }
}
