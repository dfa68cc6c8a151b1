export const t = {
  noVoice: (language: string) => `This device has no voice for ${language}, so nothing is read aloud.`,
  readClue: "Read aloud",
  readClueIn: (language: string) => `Read in ${language}`,
  hearAgain: "Hear it again",
};
