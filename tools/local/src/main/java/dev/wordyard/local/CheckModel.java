package dev.wordyard.local;

import dev.wordyard.core.Settings;
import dev.wordyard.terms.ModelCheck;

/** The Java half of scripts/check-model. It takes the model's settings from the environment. */
public final class CheckModel {
    private CheckModel() {}

    public static void main(String[] arguments) {
        ModelCheck.Verdict verdict = new ModelCheck(new Settings(System.getenv())).run();
        verdict.lines().forEach(System.out::println);
        System.exit(verdict.works() ? 0 : 1);
    }
}
