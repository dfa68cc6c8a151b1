export const WRONG_GUESS_LIMIT = 10;
