import {
  combatantOf,
  type Encounter,
  type EncounterPatch,
  isActing,
  patchEncounter,
  requireEncounter,
  sharesTurn,
  turnKey,
  turnsOf,
} from "../core/encounter.ts";
import { canAct } from "./character.ts";
import type { D6Actor, D6World } from "./types.ts";

/** A round opens with declarations. Then each segment is `segment 1`, and `rolling 1` while its card is open. */
export const DECLARING = "declaring";

export function isDeclaring(encounter: Encounter | null): boolean {
  return encounter?.phase === DECLARING;
}

export function isRolling({ phase }: Encounter): boolean {
  return phase.startsWith("rolling");
}

/** From 1, or 0 before the first. */
export function segmentOf({ phase }: Encounter): number {
  return Number(phase.split(" ")[1] ?? 0);
}

/** Moves the encounter, and marks the new moment as begun. */
export function moveClock(encounter: Encounter, patch: EncounterPatch): EncounterPatch {
  return { ...patch, begun: turnKey(patchEncounter(encounter, patch)) };
}

/** Everyone in the fight who can still act this round, in the order of declaring. */
export function stillActing(world: D6World): D6Actor[] {
  const byName = (a: D6Actor, b: D6Actor): number =>
    a.name.localeCompare(b.name, "en", { numeric: true });
  const fighters = turnsOf(requireEncounter(world)).flatMap((seats) =>
    seats
      .filter(({ defeated }) => !defeated)
      .map(({ actor }) => world.actor(actor))
      .sort(byName),
  );
  // An actor with two tokens in the tracker still has one list of actions.
  const once = new Map(fighters.map((actorState) => [actorState.ref, actorState]));
  return [...once.values()].filter(({ system }) => canAct(system));
}

/** Those whose turn it is to declare, and who have yet to. */
export function declarers(world: D6World): D6Actor[] {
  return stillActing(world).filter(
    ({ ref, system }) => isActing(world.encounter, ref) && !system.hasDeclared,
  );
}

/** The copies of an NPC that declare along with it, and itself. */
export function squadOf(actor: D6Actor, world: D6World): D6Actor[] {
  const own = combatantOf(world.encounter, actor.ref);
  const mates = stillActing(world).filter(({ ref, system }) => {
    const seat = combatantOf(world.encounter, ref);
    if (ref === actor.ref) return true;
    return !!own && seat?.kin === own.kin && sharesTurn(own, seat) && !system.hasDeclared;
  });
  return mates.length > 1 ? mates : [actor];
}
