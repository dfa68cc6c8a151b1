export const t = {
  dropFile: "Drop a chapter here, or choose a file",
  fileKinds: "PDF, Word, HTML, Markdown or text, up to 4 MB",
  uploading: (name: string) => `Uploading ${name}`,
  reading: (name: string) => `Reading ${name}`,
  pasteInstead: "Or paste text",
  text: "Text",
  addText: "Add text",
  course: "Course for new documents (optional)",
};
