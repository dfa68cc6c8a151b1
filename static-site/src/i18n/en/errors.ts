import type { ErrorText } from "../ErrorText";

/** The server's own sentence is English and names the cause, so only the codes that need other words are here. */
export const t: ErrorText = {
  byCode: {
    challenge_not_found: "There is no such challenge. It may have been deleted, or the link is mistyped.",
    closes_in_past: "The closing time has already passed.",
  },
  fallback: (serverSentence) => serverSentence,
};
