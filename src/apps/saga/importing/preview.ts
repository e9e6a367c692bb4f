import { localize } from "../../../host/localize.ts";
import type { Imported } from "../../../importers/saga/index.ts";
import type { Progress } from "../../../importers/saga/rereader.ts";
import { writeStatBlock } from "../../../importers/saga/statblock/write.ts";
import { UserError } from "../../../rules/core/text.ts";

/** More than this are counted, and not drawn. */
const MOST_SHOWN = 50;

/** What the window has made of its text so far. */
export type Reading = Imported[] | Progress | UserError;

export interface ImportPreview {
  problem?: string;
  create: string;
  progress?: { label: string; done: number; total: number };
  actors?: {
    name: string;
    type: string;
    lines: string[];
    warnings: string[];
    plain: string | false;
  }[];
  more?: string | false;
}

export function previewOf(read: Reading): ImportPreview {
  if (read instanceof UserError) return { problem: localize(read.reason), create: createLabel(1) };
  if (!Array.isArray(read))
    return {
      progress: { ...read, label: localize("SAGA.Import.reading", { ...read }) },
      create: createLabel(read.total),
    };
  // Those with warnings come first, so that none goes unseen.
  const ranked =
    read.length > MOST_SHOWN
      ? read.toSorted((a, b) => b.draft.warnings.length - a.draft.warnings.length)
      : read;
  return {
    actors: ranked.slice(0, MOST_SHOWN).map(({ draft }) => {
      const [, ...lines] = writeStatBlock(draft.name, draft, draft.lookup.library.settings).split(
        "\n",
      );
      return {
        name: draft.name,
        type: localize(`TYPES.Actor.${draft.type}`),
        lines,
        warnings: draft.warnings.map((each) => localize(each)),
        plain:
          draft.plain.length > 0 &&
          localize("SAGA.Import.keptPlain", { names: draft.plain.join(", ") }),
      };
    }),
    more:
      read.length > MOST_SHOWN && localize("SAGA.Import.more", { count: read.length - MOST_SHOWN }),
    create: createLabel(read.length),
  };
}

function createLabel(count: number): string {
  return localize(count > 1 ? "SAGA.Import.createSeveral" : "SAGA.Import.create", { count });
}
