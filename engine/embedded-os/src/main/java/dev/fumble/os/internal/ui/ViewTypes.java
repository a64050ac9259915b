package dev.fumble.os.internal.ui;

import android.view.View;
import java.util.Set;

/** The class that accessibility services are told for a view. */
final class ViewTypes {
    /** Older versions of these give their name only through a delegate. Layout files keep it from being obfuscated. */
    private static final Set<String> CONTAINERS = Set.of(
            "android.support.v4.widget.DrawerLayout",
            "android.support.v7.widget.RecyclerView",
            "androidx.drawerlayout.widget.DrawerLayout",
            "androidx.recyclerview.widget.RecyclerView");

    private static final String GROUP = "android.view.ViewGroup";

    private static final ClassValue<String> NAME_OF_A_GROUP = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> group) {
            for (Class<?> type = group; type != null; type = type.getSuperclass()) {
                if (CONTAINERS.contains(type.getName())) {
                    return type.getName();
                }
            }
            return GROUP;
        }
    };

    private ViewTypes() {}

    static String of(View view) {
        String told = ViewReader.text(view.getAccessibilityClassName());
        return told.equals(GROUP) ? NAME_OF_A_GROUP.get(view.getClass()) : told;
    }
}
