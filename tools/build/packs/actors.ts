import * as v from "valibot";
import { SIGHTS } from "../../../src/host/sight.ts";
import { isRecord } from "../../../src/rules/core/records.ts";
import type { Ruleset } from "../../../src/rules/core/ruleset.ts";
import { BuildError } from "../errors.ts";
import { MANIFEST, served } from "../project.ts";
import { basics, type PackDocument } from "./documents.ts";
import { buildOwnedItems, type ItemDocument, itemReference, type ItemReference } from "./items.ts";
import { buildLevels, levelChoices } from "./levels.ts";
import type { Sources } from "./sources.ts";
import { overridden, partialSystem, storedType, wholeSystem } from "./system-data.ts";

const actorSchema = v.strictObject({
  name: v.string(),
  type: v.string(),
  token: v.string(),
  system: partialSystem,
  levels: v.optional(v.array(levelChoices)),
  items: v.optional(v.array(itemReference), []),
});

const SHOWN = { toOwner: 40, onHover: 30, always: 50 };

export const HERO_TOKEN = {
  actorLink: true,
  appendNumber: false,
  disposition: 1,
  displayName: SHOWN.always,
  displayBars: SHOWN.always,
  sight: { enabled: true },
};

const OPPONENT_TOKEN = {
  actorLink: false,
  appendNumber: true,
  disposition: -1,
  displayName: SHOWN.onHover,
  displayBars: SHOWN.toOwner,
  sight: { enabled: false },
};

const OBJECT_TOKEN = { ...OPPONENT_TOKEN, appendNumber: false, disposition: 0 };

export function tokenFor({ actorTypes }: Ruleset, type: string): typeof HERO_TOKEN {
  const { hero, inanimate } = actorTypes[type] ?? {};
  return hero ? HERO_TOKEN : inanimate ? OBJECT_TOKEN : OPPONENT_TOKEN;
}

export interface ActorDocument extends PackDocument {
  type: string;
  img: string;
  system: object;
  items: ItemDocument[];
  flags: object;
  effects: [];
  ownership: { default: number };
  prototypeToken: { actorLink: boolean; [field: string]: unknown };
}

/** A techcaster's token shows tech points, where others' show force points. */
function secondBar([, ...pools]: readonly string[], system: object): string | null {
  const stored = new Map<string, unknown>(Object.entries(system));
  const inUse = pools.find((name) => {
    const pool = stored.get(name);
    return isRecord(pool) && pool.max !== 0;
  });
  return inUse ?? pools[0] ?? null;
}

function statsOf(ruleset: Ruleset, system: object, documents: ItemDocument[]): object {
  const items = documents.map((item) => v.parse(ruleset.itemSchema, { ...item, id: item._id }));
  return ruleset.derive(system, items, v.parse(ruleset.settingsSchema, {}));
}

/** `changes` are laid over the entry's own data, as an adventure may need. */
export function buildActor(
  sources: Sources,
  address: string,
  changes: { system?: Record<string, unknown>; items?: ItemReference[] } = {},
): ActorDocument {
  const { name, type, token, ...source } = sources.read(address, actorSchema);
  const stored = storedType("Actor", type);
  const { ruleset } = stored;
  const given = wholeSystem(stored, overridden(source.system, changes.system ?? {}));
  const listed = [...source.items, ...(changes.items ?? [])];
  const { system, items } = source.levels
    ? buildLevels(sources, address, given, source.levels, listed)
    : { system: given, items: buildOwnedItems(sources, { address, ruleset: ruleset.id }, listed) };
  if (!ruleset.isReachable(system)) {
    throw new BuildError("system: play cannot reach this state. Is a pool above its maximum?");
  }
  const { hero, inanimate } = ruleset.actorTypes[type] ?? {};
  const img = served(`tokens/${token}.svg`);
  const [stats, usual] = [statsOf(ruleset, system, items), tokenFor(ruleset, type)];
  return {
    ...basics(address),
    name,
    type,
    img,
    system,
    items,
    // The opponent browser reads it from the index, and so need load no actor.
    flags:
      hero || inanimate ? {} : { [MANIFEST.id]: { rating: ruleset.party.rate({ system, stats }) } },
    effects: [],
    ownership: { default: 0 },
    prototypeToken: {
      ...usual,
      sight: { ...usual.sight, ...SIGHTS[ruleset.visionOf(stats, system)] },
      name,
      texture: { src: img },
      width: ruleset.space(system),
      height: ruleset.space(system),
      lockRotation: true,
      bar1: { attribute: ruleset.pools[0] ?? null },
      bar2: { attribute: secondBar(ruleset.pools, system) },
    },
  };
}
