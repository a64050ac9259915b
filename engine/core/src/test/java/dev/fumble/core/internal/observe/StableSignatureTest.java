package dev.fumble.core.internal.observe;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StableSignatureTest {
    @ParameterizedTest
    @CsvSource({
        "a.B.save(B.java:12), a.B.save(SourceFile:97)",
        "a.B.lambda$onCreate$0$a-B(B.java:1), a.B.lambda$onCreate$12$a-B(B.java:2)",
        "a.B$$ExternalSyntheticLambda0.run(Unknown Source:2), a.B$$ExternalSyntheticLambda7.run(D8$$SyntheticClass:0)",
        "a.-$$Lambda$B$XyZ0123456789abcdefghij_-Qk.run(lambda), a.-$$Lambda$B$0bcdefghij0123456789XyZabcd.run(lambda)",
        "a.B.$r8$lambda$Ab-3_x(Unknown Source), a.B.$r8$lambda$9Zq(Unknown Source)",
        "a.B.onCreate$lambda$3$lambda$2(B.kt:5), a.B.onCreate$lambda-1$lambda-0(B.kt:9)",
        "a.B$1.run, a.B$2.run",
        "a.B$1.onClick(B.java:5), a.B$4.onClick(B.java:5)",
        "a.B.access$000(B.java:5), a.B.access$200(B.java:5)"
    })
    void a_rebuild_does_not_change_it(String before, String after) {
        assertThat(StableSignature.of("E at " + before)).isEqualTo(StableSignature.of("E at " + after));
    }

    @ParameterizedTest
    @CsvSource({
        "E at a.B.save(B.java:1), F at a.B.save(B.java:1)",
        "E at a.B.save1(B.java:1), E at a.B.save2(B.java:1)",
        "E at a.Step1.go(S.java:1), E at a.Step2.go(S.java:1)",
        "E at a.B.lambda$add$0(B.java:1), E at a.B.lambda$edit$0(B.java:1)",
        "E at a.B.f(B.java:1) at a.B.g(B.java:2), E at a.B.f(B.java:1) at a.B.h(B.java:2)",
        "a.B {text: Total (1)}, a.B {text: Total (2)}"
    })
    void different_bugs_stay_different(String one, String other) {
        assertThat(StableSignature.of(one)).isNotEqualTo(StableSignature.of(other));
    }
}
