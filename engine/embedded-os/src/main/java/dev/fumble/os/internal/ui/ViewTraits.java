package dev.fumble.os.internal.ui;

import android.text.method.LinkMovementMethod;
import android.text.method.PasswordTransformationMethod;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.widget.AbsListView;
import android.widget.AbsSeekBar;
import android.widget.AdapterView;
import android.widget.Checkable;
import android.widget.ExpandableListView;
import android.widget.Gallery;
import android.widget.ImageButton;
import android.widget.NumberPicker;
import android.widget.Spinner;
import android.widget.TextView;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.EnumSet;
import java.util.Set;

/** Works out what a view reacts to. */
final class ViewTraits {
    private static final ClassValue<Boolean> HANDLES_TOUCHES = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            try {
                return Reflect.isAppClass(
                        type.getMethod("onTouchEvent", MotionEvent.class).getDeclaringClass());
            } catch (NoSuchMethodException | LinkageError e) {
                return false;
            }
        }
    };

    private ViewTraits() {}

    static Set<Trait> of(View view, String type) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        boolean editable = view instanceof TextView field && field.onCheckIsTextEditor() && view.isFocusable();
        boolean list = view instanceof AbsListView || view instanceof Gallery || type.endsWith("RecyclerView");
        add(traits, Trait.EDITABLE, editable);
        add(traits, Trait.LIST, list);
        add(traits, Trait.CLICKABLE, view.isClickable() && !list);
        add(traits, Trait.LONG_CLICKABLE, view.isLongClickable() && !list && !editable);
        add(traits, Trait.CHECKABLE, view instanceof Checkable);
        add(traits, Trait.CHECKED, view instanceof Checkable box && box.isChecked());
        add(
                traits,
                Trait.PASSWORD,
                view instanceof TextView field
                        && field.getTransformationMethod() instanceof PasswordTransformationMethod);
        add(traits, Trait.SELECTED, view.isSelected());
        add(traits, Trait.FOCUSED, view.isFocused());
        add(traits, Trait.DISABLED, !view.isEnabled());
        if (view instanceof ViewGroup) {
            add(traits, Trait.SCROLLS_UP, view.canScrollVertically(-1));
            add(traits, Trait.SCROLLS_DOWN, view.canScrollVertically(1));
            add(traits, Trait.SCROLLS_LEFT, view.canScrollHorizontally(-1));
            add(traits, Trait.SCROLLS_RIGHT, view.canScrollHorizontally(1));
        }
        add(traits, Trait.TOUCHABLE, !list && !editable && reactsToPosition(view));
        addAsRow(traits, view);
        return traits;
    }

    private static boolean reactsToPosition(View view) {
        if (view instanceof AbsSeekBar
                || view instanceof NumberPicker
                || (view instanceof TextView text && text.getMovementMethod() instanceof LinkMovementMethod)) {
            return true;
        }
        Object listeners = Reflect.find(view, "mListenerInfo");
        boolean isLeaf = !(view instanceof ViewGroup group) || group.getChildCount() == 0;
        return (listeners != null
                        && Reflect.find(listeners, "mOnTouchListener") != null
                        && !(view instanceof ImageButton))
                || (isLeaf && !(view instanceof TextView) && HANDLES_TOUCHES.get(view.getClass()));
    }

    /** A row's listeners are usually its list's. */
    private static void addAsRow(Set<Trait> traits, View view) {
        if (view.getParent() instanceof AdapterView<?> list
                && !(list instanceof Spinner)
                && !(Api.atLeast(26) ? view.hasExplicitFocusable() : view.hasFocusable())) {
            add(traits, Trait.CLICKABLE, list.getOnItemClickListener() != null || list instanceof ExpandableListView);
            add(traits, Trait.LONG_CLICKABLE, list.isLongClickable());
        } else if (view.getParent() instanceof ViewGroup list
                && ViewTypes.of(list).endsWith("RecyclerView")
                && view.getTouchables().isEmpty()) {
            traits.add(Trait.CLICKABLE);
            traits.add(Trait.LONG_CLICKABLE);
        }
    }

    private static void add(Set<Trait> traits, Trait trait, boolean present) {
        if (present) {
            traits.add(trait);
        }
    }
}
