import { api, at, body, type Schemas, savedToken } from "../api";

export type DocumentSummary = Schemas["DocumentSummary"];

/** A visitor who is not yet a player has none, and asking would make them one. */
export async function loadDocuments(): Promise<DocumentSummary[]> {
  return savedToken() ? body(api.GET("/api/documents")) : [];
}

export async function deleteDocument(id: string): Promise<void> {
  await api.DELETE("/api/documents/{id}", at(id));
}
