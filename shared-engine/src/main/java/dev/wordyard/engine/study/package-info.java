/** What a learner remembers of each term, and which terms to practise next. Times are seconds since 1970. */
package dev.wordyard.engine.study;
