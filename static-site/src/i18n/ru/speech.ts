import type { t as english } from "../en/speech";

export const t: typeof english = {
  noVoice: (language) => `На этом устройстве нет голоса для языка «${language}», поэтому озвучки не будет.`,
  readClue: "Прочитать вслух",
  readClueIn: (language) => `Прочитать: ${language}`,
  hearAgain: "Послушать ещё раз",
};
