import * as v from "valibot";
import type { Ref } from "../core/intent.ts";
import { group, list, type Stored, whole, words } from "../core/schema.ts";
import { TIMING } from "../core/timed.ts";
import type { FifthFighter, FifthWorld } from "./types.ts";

/** A condition that someone has, or a mark that the rules have left on them, such as Dodging. */
export const heldSchema = group({
  id: words(),
  ...TIMING,
  /** The one other actor that it concerns: the grappler, the source of fear, the guarded ally. */
  other: words(),
  /** Its level, or whatever else it counts. */
  level: whole(1),
  detail: words(),
  /** The saving throw that ends it at the end of a turn. Blank for none. */
  save: words(),
  /** The DC of that save or of an escape, or a hider's Stealth. 0 for none. */
  difficulty: whole(0),
  /** Damage each round, if not the condition's usual. */
  damage: words("dice"),
  /** The caster whose concentration keeps it up. */
  sustainedBy: words(),
  /** Of a caster's concentration: those whom the power affects. */
  targets: list(words()),
  /** The round in which it began, or 0 outside a fight. */
  since: whole(0),
  /** Those against whom it does not hold. */
  except: list(words()),
});
export type Held = Stored<typeof heldSchema>;

const BLANK = v.parse(heldSchema, { ends: "removed" });

export function held(id: string, rest: Partial<Held> = {}): Held {
  return { ...BLANK, id, ...rest };
}

export function untilNextTurn(of: Ref): Partial<Held> {
  return { ends: "turnStart", of };
}

export function untilTurnEnds(of: Ref): Partial<Held> {
  return { ends: "turnEnd", of };
}

/** Someone whose conditions are known, with those that follow from others. */
interface Affected {
  stats: { conditions: Held[] };
}

export function heldBy({ stats }: Affected, id: string): Held[] {
  return stats.conditions.filter((each) => each.id === id);
}

/** Those whom a condition of someone's concerns, and who are still about. */
export function othersIn(bearer: FifthFighter, id: string, world: FifthWorld): FifthFighter[] {
  return heldBy(bearer, id)
    .filter(({ other }) => world.has(other))
    .map(({ other }) => world.fighter(other));
}

export function has(affected: Affected, id: string): boolean {
  return affected.stats.conditions.some((each) => each.id === id);
}

/** What is a bond with its `other`, and not only a harm that they caused. */
const BONDS = ["grappled", "frightened", "charmed"];

/** Whether it binds its bearer to that creature, is kept up by them, or waits for a turn of theirs. */
export function dependsOn(
  gone: Ref,
  { id, other, sustainedBy, ends, of }: Held,
  isMark: boolean,
): boolean {
  const isBond = other === gone && (isMark || BONDS.includes(id));
  return isBond || sustainedBy === gone || (of === gone && ends.startsWith("turn"));
}
