export const t = { title: "Daily archive" };
