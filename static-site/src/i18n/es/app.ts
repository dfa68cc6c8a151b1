import type { t as english } from "../en/app";

export const t: typeof english = {
  skip: "Saltar al contenido",
  site: "Sitio",
  allPages: "Todas las páginas",
  theme: "Tema",
  themes: { dark: "Oscuro", light: "Claro", contrast: "Alto contraste" },
  promise: "Sin cuenta, sin anuncios y sin rastreadores.",
  offline:
    "No hay conexión. Las páginas se abren, pero las jugadas, los pasatiempos y el asistente necesitan internet.",
  notFound: "Página no encontrada",
  notFoundHelp: "Buscamos en horizontal, en vertical y en diagonal. No hay nada en esta dirección.",
  home: "Ir a los juegos",
  broken: "No se pudo mostrar esta página",
  brokenHelp: "Revisa tu conexión y vuelve a cargarla. Tus partidas están guardadas.",
  reload: "Recargar",
  updateReady: "Hay una nueva versión de Wordyard.",
  update: "Actualizar",
  play: "Jugar",
  resume: "Continúa tu partida",
};
