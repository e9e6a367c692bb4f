/** Which sheet opens for which type of document. */
import { asText } from "../../common/objects.ts";
import type { TableDocument } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

interface Choice {
  types?: string[];
  makeDefault?: boolean;
}

const sheets: (Choice & { kind: string; sheet: typeof ApplicationV2 })[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    ...[owner, , sheet, choice]: [typeof TableDocument, string, typeof ApplicationV2, Choice?]
  ): void {
    sheets.push({ ...choice, kind: owner.documentName, sheet });
  },
};

export function makeSheet(document: TableDocument): ApplicationV2 {
  const type = asText(document._source.type);
  const fitting = sheets.filter(
    ({ kind, types }) => kind === document.documentName && (!types || types.includes(type)),
  );
  const found = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (!found) throw new Error(`No sheet is registered for ${document.documentName} "${type}".`);
  return new found.sheet({ document });
}
