package dev.wordyard.lambda;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import java.util.Map;

/** A refusal by the HTTP layer itself, whose reply has a header such as {@code Allow}. */
final class RefusalWithHeader extends Refusal {
    private final String name;
    private final String value;

    RefusalWithHeader(ErrorCode code, String sentence, String name, String value) {
        super(code, sentence);
        this.name = name;
        this.value = value;
    }

    Map<String, String> header() {
        return Map.of(name, value);
    }
}
