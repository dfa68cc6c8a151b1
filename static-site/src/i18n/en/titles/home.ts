export const t = { title: "Word games" };
