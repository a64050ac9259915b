package dev.fumble.os.internal.ui;

import android.text.method.LinkMovementMethod;
import android.text.method.PasswordTransformationMethod;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.widget.AbsSeekBar;
import android.widget.AdapterView;
import android.widget.Checkable;
import android.widget.ExpandableListView;
import android.widget.ImageButton;
import android.widget.NumberPicker;
import android.widget.Spinner;
import android.widget.TextView;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.FieldReader;
import dev.fumble.os.internal.util.Reflect;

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

    private static final FieldReader LISTENERS = new FieldReader(View.class, "mListenerInfo");
    private static final FieldReader TOUCH_LISTENER =
            new FieldReader(Reflect.type("android.view.View$ListenerInfo"), "mOnTouchListener");

    private ViewTraits() {}

    static void add(Widget.Builder widget, View view, boolean list, boolean inRecycler) {
        boolean editable = view instanceof TextView field && field.onCheckIsTextEditor() && view.isFocusable();
        widget.trait(Trait.EDITABLE, editable);
        widget.trait(Trait.LIST, list);
        widget.trait(Trait.CLICKABLE, view.isClickable() && !list);
        widget.trait(Trait.LONG_CLICKABLE, view.isLongClickable() && !list && !editable);
        widget.trait(Trait.CHECKABLE, view instanceof Checkable);
        widget.trait(Trait.CHECKED, view instanceof Checkable box && box.isChecked());
        widget.trait(
                Trait.PASSWORD,
                view instanceof TextView field
                        && field.getTransformationMethod() instanceof PasswordTransformationMethod);
        widget.trait(Trait.SELECTED, view.isSelected());
        widget.trait(Trait.FOCUSED, view.isFocused());
        widget.trait(Trait.DISABLED, !view.isEnabled());
        if (view instanceof ViewGroup) {
            widget.trait(Trait.SCROLLS_UP, view.canScrollVertically(-1));
            widget.trait(Trait.SCROLLS_DOWN, view.canScrollVertically(1));
            widget.trait(Trait.SCROLLS_LEFT, view.canScrollHorizontally(-1));
            widget.trait(Trait.SCROLLS_RIGHT, view.canScrollHorizontally(1));
        }
        widget.trait(Trait.TOUCHABLE, !list && !editable && reactsToPosition(view));
        addAsRow(widget, view, inRecycler);
    }

    private static boolean reactsToPosition(View view) {
        if (view instanceof AbsSeekBar
                || view instanceof NumberPicker
                || (view instanceof TextView text && text.getMovementMethod() instanceof LinkMovementMethod)) {
            return true;
        }
        Object listeners = LISTENERS.find(view);
        boolean isLeaf = !(view instanceof ViewGroup group) || group.getChildCount() == 0;
        return (listeners != null && TOUCH_LISTENER.find(listeners) != null && !(view instanceof ImageButton))
                || (isLeaf && !(view instanceof TextView) && HANDLES_TOUCHES.get(view.getClass()));
    }

    /** A row's listeners are usually its list's. */
    private static void addAsRow(Widget.Builder widget, View view, boolean inRecycler) {
        if (view.getParent() instanceof AdapterView<?> list
                && !(list instanceof Spinner)
                && !(Api.atLeast(26) ? view.hasExplicitFocusable() : view.hasFocusable())) {
            widget.trait(Trait.CLICKABLE, list.getOnItemClickListener() != null || list instanceof ExpandableListView);
            widget.trait(Trait.LONG_CLICKABLE, list.isLongClickable());
        } else if (inRecycler && view.getTouchables().isEmpty()) {
            widget.trait(Trait.CLICKABLE, true);
            widget.trait(Trait.LONG_CLICKABLE, true);
        }
    }
}
