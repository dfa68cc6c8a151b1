package dev.wordyard.engine.vocabulary;

import java.util.regex.Pattern;

/**
 * One way in which a text introduces a term, such as "… is called X".
 *
 * @param strength how surely the phrase it finds is a term, from 1 to about 5
 * @param defines whether the pattern also captures a definition
 * @param inflected whether the term stands in an oblique case, as Russian puts it after "называют"
 */
record Cue(double strength, Pattern pattern, boolean defines, boolean inflected) {
    /** A cue this strong defines or names its term outright: "X is a…", "… is called X". */
    static final double SURE = 4;

    static Cue of(double strength, String regex) {
        return new Cue(strength, Pattern.compile(regex), regex.contains("(?<clue>"), regex.contains("(?<inflected>"));
    }

    String termGroup() {
        return inflected ? "inflected" : "term";
    }
}
