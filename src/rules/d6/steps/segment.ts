import { clockFor } from "../../core/clock.ts";
import type { Attempt } from "../deeds.ts";
import { attackIn, targetsOf } from "../describe.ts";
import { aimOf, caughtIn } from "../map/blasts.ts";
import type { D6Fighter, D6Outcome, D6World } from "../types.ts";
import { canParry } from "./reactions.ts";
import type { Reaction, Step, StepOf } from "./step.ts";

/** Reactions come before any dice, since the rolls that order a segment are its attack rolls too. */
export function openSegment({ attempts }: StepOf<"segment">, world: D6World): D6Outcome {
  const reactions = attempts.flatMap((attempt) => reactionsTo(attempt, world));
  const asked = reactions.filter(({ kind }) => kind === "dodge").map(({ actor }) => actor);
  const involved = new Set([...attempts, ...reactions].map(({ actor }) => actor));
  return {
    next: [
      { type: "offerReactions", reactions },
      { type: "order", attempts, asked },
      ...[...involved].map((actor): Step => ({ type: "lapse", actor })),
    ],
  };
}

/** Whom a deed is aimed at, or for a grenade whoever is around the spot. */
export function affectedBy({ actor, deed }: Omit<Attempt, "linked">, world: D6World): D6Fighter[] {
  const [aim, weapon] = [aimOf(deed), attackIn(world.fighter(actor), deed)?.weapon];
  return aim && weapon ? caughtIn(aim, weapon.blastRadius, world) : targetsOf(deed, world);
}

function reactionsTo(attempt: Attempt, world: D6World): Reaction[] {
  const weapon = attackIn(world.fighter(attempt.actor), attempt.deed)?.weapon;
  if (!weapon) return [];
  const kind = weapon.kind === "close" ? "parry" : "dodge";
  return affectedBy(attempt, world)
    .filter((defender) => kind === "dodge" || canParry(defender, weapon))
    .map(({ ref }) => ({ actor: ref, kind }));
}

/** Reactions last for a segment. With no round to last for, so does a Force Point. */
export function lapse({ actor }: StepOf<"lapse">, world: D6World): D6Outcome {
  const spent = clockFor(world.clock, actor) ? {} : { usingForce: false };
  return { patch: { actor, system: { dodge: null, parry: null, ...spent } } };
}
