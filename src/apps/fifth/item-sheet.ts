import type { SectionView } from "../sheets/fields.ts";
import { BladeItemSheet } from "../sheets/item-sheet.ts";

export class FifthItemSheet extends BladeItemSheet {
  protected sections(): SectionView[] {
    return [];
  }
}
