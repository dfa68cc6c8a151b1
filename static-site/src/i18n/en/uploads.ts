export const t = {
  dropFile: "Drop a chapter here, or choose a file",
  fileKinds: "PDF, Word, HTML, Markdown or text, up to 4 MB",
  uploading: (name: string) => `Uploading ${name}`,
  reading: (name: string) => `Reading ${name}`,
  added: (name: string) => `${name} is added and chosen.`,
  pasteInstead: "Or paste text",
  text: "Text",
  pastedName: (moment: string) => `Notes, ${moment}`,
  addText: "Add text",
  course: "Course for new documents (optional)",
};
