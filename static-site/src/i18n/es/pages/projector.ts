import type { t as english } from "../../en/pages/projector";

export const t: typeof english = {
  heading: "Clase en directo",
  goTo: (address) => `Entra en ${address} y escribe`,
  qr: "Código QR de la clase",
  waiting: (count) => `En espera: ${count}`,
  start: "Empezar la clase",
  starting: "Preparados…",
  end: "Terminar la clase",
  fullScreen: "Pantalla completa",
  hideNames: "Ocultar los nombres",
  player: (place) => `Jugador ${place}`,
  podium: "Podio",
  missed: "Las más falladas",
  stale: "El servidor no responde, así que esto puede estar desactualizado.",
};
