import { t } from "#text/game";

/** The server's mark, in a clue, of another term that is still open. */
export const OTHER_TERM = "[…]";

export const withOtherTermNamed = (clue: string) => clue.replaceAll(OTHER_TERM, `[${t.otherTerm}]`);
