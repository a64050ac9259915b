package dev.fumble.core.testing;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.app.EntryPoint;
import java.util.List;

/** The manifest of a model app. Its own classes are those of the test that defines it. */
public record FakeAppModel(String packageName, String sha256, List<String> activities, List<EntryPoint> entryPoints)
        implements AppModel {
    public static final FakeAppModel DEFAULT =
            new FakeAppModel("model", "build-1", List.of("model.Main", "model.Form"));

    public FakeAppModel(String packageName, String sha256, List<String> activities) {
        this(packageName, sha256, activities, List.of());
    }

    @Override
    public int minSdk() {
        return 21;
    }

    @Override
    public int targetSdk() {
        return 28;
    }

    @Override
    public List<String> permissions() {
        return List.of();
    }

    @Override
    public boolean owns(String className) {
        return className.startsWith(packageName + ".");
    }
}
