import * as v from "valibot";
import type { Ref } from "../core/intent.ts";
import { group, integer, list, type Stored, string } from "../core/schema.ts";
import { TIMING } from "../core/timed.ts";
import type { FifthActor, FifthWorld } from "./types.ts";

/** A condition that someone has, or a mark that the rules have left on them, such as Dodging. */
export const heldSchema = group({
  id: string(),
  ...TIMING,
  /** The one other actor that it concerns: the grappler, the source of fear, the guarded ally. */
  other: string(),
  /** Its level, or whatever else it counts. */
  level: integer(1),
  detail: string(),
  /** The saving throw that ends it at the end of a turn. Blank for none. */
  save: string(),
  /** The DC of that save or of an escape, or a hider's Stealth. 0 for none. */
  difficulty: integer(0),
  /** Damage each round, if not the condition's usual. */
  damage: string("dice"),
  /** The caster whose concentration keeps it up. */
  sustainedBy: string(),
  /** Of a caster's concentration: those whom the power affects. */
  targets: list(string()),
  /** The round in which it began, or 0 outside a fight. */
  since: integer(0),
  /** Those against whom it does not hold. */
  except: list(string()),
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
export function othersIn(bearer: FifthActor, id: string, world: FifthWorld): FifthActor[] {
  return heldBy(bearer, id)
    .filter(({ other }) => world.has(other))
    .map(({ other }) => world.actor(other));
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
