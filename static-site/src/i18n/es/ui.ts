import type { t as english } from "../en/ui";

export const t: typeof english = {
  close: "Cerrar",
  cancel: "Cancelar",
  loading: "Cargando…",
  retry: "Reintentar",
};
