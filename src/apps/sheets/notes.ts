import { isRecord } from "../../rules/core/records.ts";
import type { Edited } from "./editing.ts";

export interface NotesView {
  uuid: string;
  source: string;
  html: string;
}

export async function notesView(document: Edited, stored: object): Promise<NotesView> {
  const source = isRecord(stored) && typeof stored.notes === "string" ? stored.notes : "";
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
    foundry.utils.cleanHTML(source),
    {
      secrets: document.isOwner,
      relativeTo: document,
      rollData: source.includes("@") ? document.getRollData() : {},
    },
  );
  return { uuid: document.uuid, source, html };
}
