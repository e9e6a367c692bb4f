import * as v from "valibot";
import { isRecord } from "../../../src/rules/core/records.ts";
import { BuildError } from "../errors.ts";
import { served } from "../project.ts";
import { basics, type PackDocument } from "./documents.ts";
import { buildOwnedItems, itemReference, type ItemDocument } from "./items.ts";
import type { Sources } from "./sources.ts";
import { partialSystem, storedType, wholeSystem } from "./system-data.ts";

const actorSchema = v.strictObject({
  name: v.string(),
  type: v.string(),
  token: v.string(),
  system: partialSystem,
  items: v.optional(v.array(itemReference), []),
});

const SHOWN = { toOwner: 40, onHover: 30, always: 50 };

const HERO_TOKEN = {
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

export interface ActorDocument extends PackDocument {
  type: string;
  img: string;
  system: object;
  items: ItemDocument[];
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

export function buildActor(sources: Sources, address: string): ActorDocument {
  const { name, type, token, ...source } = sources.read(address, actorSchema);
  const stored = storedType("Actor", type);
  const { ruleset } = stored;
  const system = wholeSystem(stored, source.system);
  if (!ruleset.isReachable(system)) {
    throw new BuildError("system: play cannot reach this state. Is a pool above its maximum?");
  }
  const { hero, inanimate } = ruleset.actorTypes[type] ?? {};
  const img = served(`tokens/${token}.svg`);
  return {
    ...basics(address),
    name,
    type,
    img,
    system,
    items: buildOwnedItems(sources, { address, ruleset: ruleset.id }, source.items),
    effects: [],
    ownership: { default: 0 },
    prototypeToken: {
      ...(hero ? HERO_TOKEN : inanimate ? OBJECT_TOKEN : OPPONENT_TOKEN),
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
