export { contentOf, titleOf } from "./files";
export { type DocumentSummary, deleteDocument, loadDocuments } from "./stored";
