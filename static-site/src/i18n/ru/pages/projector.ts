import type { t as english } from "../../en/pages/projector";

export const t: typeof english = {
  heading: "Урок вживую",
  goTo: (address) => `Откройте ${address} и введите`,
  qr: "QR-код урока",
  waiting: (count) => `Ждут: ${count}`,
  start: "Начать урок",
  starting: "Приготовьтесь…",
  end: "Закончить урок",
  fullScreen: "На весь экран",
  hideNames: "Скрыть имена",
  player: (place) => `Игрок ${place}`,
  podium: "Пьедестал",
  missed: "Чаще всего не отгадали",
  stale: "Сервер не отвечает, поэтому данные могли устареть.",
};
