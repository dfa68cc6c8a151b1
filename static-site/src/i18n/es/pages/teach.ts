import type { t as english } from "../../en/pages/teach";

export const t: typeof english = {
  lead: "Empieza con tu lista de palabras. Imprímela como pasatiempos, ponla de tarea o juégala en directo en clase.",
};
