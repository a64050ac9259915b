package dev.fumble.os.internal.link;

import static org.assertj.core.api.Assertions.assertThat;

import android.util.Rational;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.robolectric.shadows.ShadowParcel;

/** Links a class that has no shadow, and branches in its constructor. */
class LinkerTest {
    private static Class<?> linked;

    @BeforeAll
    static void link() throws IOException, ClassNotFoundException {
        try (ClassSource framework = ClassSource.around(Rational.class);
                ClassSource robolectric = ClassSource.around(ShadowParcel.class)) {
            ClassNode node = framework.read(Type.getInternalName(Rational.class));
            new Linker(framework, robolectric, new Shadows(robolectric, framework, 28)).link(node, Set.of());
            linked = new NodeLoader(List.of(node)).loadClass(Rational.class.getName());
        }
    }

    @Test
    void it_runs_without_robolectric() throws ReflectiveOperationException {
        Constructor<?> constructor = linked.getConstructor(int.class, int.class);

        assertThat(constructor.newInstance(6, -4)).hasToString("-3/2");
        assertThat(constructor.newInstance(7, 0)).hasToString("Infinity");
    }

    @Test
    void it_has_no_twins_and_no_place_for_a_shadow() {
        assertThat(linked.getDeclaredFields()).extracting(Field::getName).noneMatch(name -> name.contains("robo"));
        assertThat(linked.getDeclaredMethods()).extracting(Method::getName).noneMatch(name -> name.contains("robo"));
    }
}
