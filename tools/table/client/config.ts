/** CONFIG and CONST. */
import type { Data } from "../common/objects.ts";
import type { Kind } from "../common/protocol.ts";
import { welcome } from "./connection.ts";
import type { TypeDataModel } from "./data/model.ts";
import type { TableDocument } from "./documents/document.ts";
import type { TokenRuler } from "./page/ruler.ts";
import { strict, strictTree } from "./strict.ts";

export interface Status {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (
    match: RegExpExecArray,
    options: Data,
  ) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
}

interface KindConfig {
  /** Filled in by globals.ts, since the classes themselves read CONFIG. */
  documentClass?: typeof TableDocument;
  dataModels: Record<string, typeof TypeDataModel>;
}

function kind<Extra extends object>(name: string, extra: Extra): KindConfig & Extra {
  return strict(`CONFIG.${name}`, { dataModels: {}, ...extra });
}

const statusEffects: Status[] = [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }];

export const CONFIG = strict("CONFIG", {
  Actor: kind("Actor", { trackableAttributes: {} }),
  Item: kind("Item", {}),
  ActiveEffect: kind("ActiveEffect", {}),
  ChatMessage: kind("ChatMessage", {}),
  Combat: kind("Combat", { initiative: { formula: welcome.manifest.initiative, decimals: 2 } }),
  Combatant: kind("Combatant", {}),
  Scene: kind("Scene", {}),
  Token: kind<{ rulerClass?: typeof TokenRuler }>("Token", {}),
  Wall: kind("Wall", {}),
  Level: kind("Level", {}),
  Region: kind("Region", {}),
  RegionBehavior: kind<{ typeIcons: Record<string, string> }>("RegionBehavior", { typeIcons: {} }),
  Macro: kind("Macro", {}),
  JournalEntry: kind("JournalEntry", {}),
  JournalEntryPage: kind("JournalEntryPage", {}),
  TextEditor: strict<{ enrichers: Enricher[] }>("CONFIG.TextEditor", { enrichers: [] }),
  time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
  User: kind("User", {}),
  Dice: strict("CONFIG.Dice", { randomUniform: (): number => Math.random() }),
  statusEffects,
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind", FLY: "fly" },
});

export function classOf(name: Kind): typeof TableDocument {
  const { documentClass } = CONFIG[name];
  if (!documentClass) throw new Error(`CONFIG.${name}.documentClass is not set.`);
  return documentClass;
}

export const CONST = strictTree("CONST", {
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  DOCUMENT_OWNERSHIP_LEVELS: { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1 },
});
