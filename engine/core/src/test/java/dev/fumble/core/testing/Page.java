package dev.fumble.core.testing;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One screen of a model app, and what its widgets do. */
public final class Page {
    private final List<Widget> widgets = new ArrayList<>();
    final Map<Widget, Runnable> taps = new HashMap<>();
    final Map<Widget, Consumer<String>> fields = new HashMap<>();
    Consumer<Integer> scroll = rows -> {};
    Runnable menuKey = () -> {};
    private String activity = "model.Main";
    private Screen.Layer layer = Screen.Layer.ACTIVITY;

    public Page activity(String name) {
        activity = "model." + name;
        return this;
    }

    public Page layer(Screen.Layer value) {
        layer = value;
        return this;
    }

    public Page text(String text) {
        return widget(Widget.builder("android.widget.TextView").text(text).build());
    }

    public Page widget(Widget widget) {
        widgets.add(widget);
        return this;
    }

    public Page button(String id, Runnable onTap) {
        return button(id, "", onTap);
    }

    public Page button(String id, String label, Runnable onTap) {
        Widget button = Widget.builder("android.widget.Button")
                .id(id)
                .text(label)
                .trait(Trait.CLICKABLE, true)
                .build();
        taps.put(button, onTap);
        return widget(button);
    }

    public Page toggle(String label, boolean checked, Runnable onTap) {
        Widget toggle = Widget.builder("android.widget.CheckBox")
                .text(label)
                .trait(Trait.CHECKABLE, true)
                .trait(Trait.CHECKED, checked)
                .build();
        taps.put(toggle, onTap);
        return widget(toggle);
    }

    public Page field(String id, int inputType, String text, Consumer<String> onType) {
        Widget field = Widget.builder("android.widget.EditText")
                .id(id)
                .inputType(inputType)
                .text(text)
                .trait(Trait.EDITABLE, true)
                .build();
        fields.put(field, onType);
        return widget(field);
    }

    public Page list(List<String> rows, Consumer<String> onTap) {
        return list(rows, new int[1], rows.size(), onTap);
    }

    /** A list that shows {@code height} rows from {@code top[0]} on. Its rows have no names of their own. */
    public Page list(List<String> rows, int[] top, int height, Consumer<String> onTap) {
        int end = Math.min(rows.size(), top[0] + height);
        Widget.Builder list = Widget.builder("android.widget.ListView")
                .id("list")
                .trait(Trait.LIST, true)
                .trait(Trait.SCROLLS_UP, top[0] > 0)
                .trait(Trait.SCROLLS_DOWN, end < rows.size());
        for (String name : rows.subList(top[0], end)) {
            Widget title = Widget.builder("android.widget.TextView")
                    .id("title")
                    .text(name)
                    .build();
            Widget row = Widget.builder("android.widget.LinearLayout")
                    .trait(Trait.CLICKABLE, true)
                    .child(title)
                    .build();
            taps.put(title, () -> onTap.accept(name));
            taps.put(row, () -> onTap.accept(name));
            list.child(row);
        }
        scroll = way -> top[0] = Math.max(0, Math.min(rows.size() - height, top[0] + way * (height - 1)));
        return widget(list.build());
    }

    public Page onMenuKey(Runnable action) {
        menuKey = action;
        return this;
    }

    public Screen screen() {
        Widget.Builder root = Widget.builder("android.widget.FrameLayout");
        widgets.forEach(root::child);
        return Screen.of(activity, layer, root.build());
    }
}
