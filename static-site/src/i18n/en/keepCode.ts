export const t = {
  heading: "Keep your code.",
  why: "Only this browser knows that these are yours, and it may forget after a week away. The code brings them back.",
  download: "Download my code",
  print: "Print my code",
  sheetHeading: "Your Wordyard code",
  howToUse: (address: string) => `Enter it at ${address}, or open this link:`,
  secret: "Whoever has this code can see and delete everything of yours.",
};
