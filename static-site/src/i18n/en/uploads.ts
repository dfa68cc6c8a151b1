export const t = {
  added: (name: string) => `${name} is added and chosen.`,
  pastedName: (moment: string) => `Notes, ${moment}`,
};
