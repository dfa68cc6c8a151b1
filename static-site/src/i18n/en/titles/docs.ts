export const t = { title: "API Reference" };
