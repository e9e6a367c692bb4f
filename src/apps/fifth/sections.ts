import { Fields, type FieldView, type SectionView } from "../sheets/fields.ts";

export const FIELD_LABELS = "FIFTH.Field";

/** For each section, its fields. `false` stands where one does not apply. */
export type Outline = Record<string, (string | FieldView | false)[]>;

/** The sections of a form, without the fields that its game has no use for. */
export function sectionsOf(fields: Fields, outline: Outline, unused: string[]): SectionView[] {
  return Object.entries(outline)
    .map(([id, entries]) => {
      const shown = entries.filter((entry) => entry !== false);
      const used = shown.filter((entry) => typeof entry !== "string" || !unused.includes(entry));
      return fields.section(`FIFTH.Section.${id}`, used);
    })
    .filter((section) => section.fields.length > 0);
}
