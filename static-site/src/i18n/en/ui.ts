export const t = { close: "Close", cancel: "Cancel", loading: "Loading…", retry: "Retry" };
