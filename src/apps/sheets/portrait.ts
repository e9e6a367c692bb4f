import { updateDocument } from "../../play/writes.ts";
import type { Edited } from "./editing.ts";

/** Foundry's own action would leave the saving to a form submission, which our sheets never make. */
export async function pickPortrait(document: Edited): Promise<void> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (img: string) => void updateDocument(document, { img }),
  });
  await picker.browse();
}
