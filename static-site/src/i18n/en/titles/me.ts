export const t = { title: "My Games" };
