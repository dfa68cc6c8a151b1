/** Failures that the browser finds by itself. Every page loads these, since the network may be what failed. */
export const t = {
  unknown: "Something went wrong.",
  byCode: {
    offline: "You are offline. This needs the network.",
    unreachable: "The server did not answer.",
    busy: "The server is busy. Try again in a minute.",
    other_game: "This link leads to another kind of game.",
    file_too_large: "The file is larger than 4 MB.",
    file_unreadable: "The browser could not open that file.",
  },
};
