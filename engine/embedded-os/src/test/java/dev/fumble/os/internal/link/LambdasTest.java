package dev.fumble.os.internal.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

class LambdasTest {
    public static final class Sample implements Supplier<String> {
        private final String own = "own";

        @Override
        public String get() {
            return withCaptured(1L << 40, 0.5, "text");
        }

        private String withCaptured(long wide, double half, String text) {
            LongBinaryOperator plain = (a, b) -> a - b;
            DoubleFunction<String> capturing = number -> wide + " " + half * number + " " + text;
            Function<String, Supplier<String>> nested = word -> () -> own + word.length();
            Function<String, String> reference = String::strip;
            return String.join(
                    ",",
                    Long.toString(plain.applyAsLong(5, 3)),
                    capturing.apply(3),
                    nested.apply("four").get(),
                    reference.apply(" x "));
        }
    }

    @Test
    void a_class_does_the_same_with_its_lambdas_as_classes() throws IOException, ReflectiveOperationException {
        ClassNode sample = new ClassNode();
        new ClassReader(Sample.class.getName()).accept(sample, 0);
        List<ClassNode> classes = new ArrayList<>(Lambdas.extract(sample));
        assertThat(classes).hasSize(4);
        classes.add(sample);

        Object linked = new NodeLoader(classes)
                .loadClass(Sample.class.getName())
                .getConstructor()
                .newInstance();

        assertThat(linked).isNotInstanceOf(Sample.class);
        assertThat(((Supplier<?>) linked).get()).isEqualTo(new Sample().get());
    }
}
