import type { Edited } from "./editing.ts";

export async function openSheet(document: Edited | null | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
