import type { t as english } from "../en/uploads";

export const t: typeof english = {
  added: (name) => `Se añadió y se eligió ${name}.`,
  pastedName: (moment) => `Apuntes, ${moment}`,
};
