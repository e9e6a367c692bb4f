import { clockFor } from "../../core/clock.ts";
import type { Ref } from "../../core/intent.ts";
import { NEW_SEGMENT } from "../character.ts";
import type { Attempt } from "../deeds.ts";
import { attackIn, targetsOf } from "../describe.ts";
import { rangeOf } from "../difficulty.ts";
import { aimOf, caughtIn } from "../map/blasts.ts";
import { metresApart } from "../map/metres.ts";
import { isRolling } from "../phases.ts";
import type { D6Fighter, D6Outcome, D6World } from "../types.ts";
import { canParry } from "./reactions.ts";
import type { Reaction, Step, StepOf } from "./step.ts";

const HIGHEST_FACE = 6;

/** Reactions come before any dice, since the rolls that order a segment are its attack rolls too. */
export function openSegment({ attempts }: StepOf<"segment">, world: D6World): D6Outcome {
  const called = attempts.flatMap((attempt) => reactionsTo(attempt, world));
  const reactions = [
    ...new Map(called.map((each) => [`${each.kind} ${each.actor}`, each])).values(),
  ];
  const throws = attempts.filter(
    ({ actor, deed }) => attackIn(world.fighter(actor), deed)?.weapon.blastRadius,
  );
  const inBlast = throws.flatMap((each) => affectedBy(each, world)).map(({ ref }) => ref);
  const asked = [...new Set([...inBlast, ...throws.flatMap((each) => inStrayReach(each, world))])];
  const bystanders = asked.filter((ref) => !inBlast.includes(ref));

  const actors = attempts.map(({ actor }) => actor);
  const involved = new Set([...actors, ...reactions.map(({ actor }) => actor), ...bystanders]);
  return {
    next: [
      { type: "offerReactions", reactions, bystanders },
      { type: "order", attempts, asked },
      ...[...involved].map((actor): Step => ({
        type: "release",
        actor,
        acted: actors.includes(actor),
      })),
    ],
  };
}

/** Whom a grenade could catch if its scatter dice all came up high. */
function inStrayReach({ actor, deed }: Attempt, world: D6World): Ref[] {
  const thrower = world.fighter(actor);
  const [aim, attack] = [aimOf(thrower, deed, world), attackIn(thrower, deed)];
  if (!aim || !attack || deed.switchedOff.includes("scatter")) return [];
  const reach =
    attack.weapon.blastRadius + HIGHEST_FACE * rangeOf(thrower, attack, deed, world).scatterDice;
  return world.roster().filter((ref) => {
    const { space } = world.fighter(ref);
    return space && metresApart(aim, space) <= reach;
  });
}

/** Whom a deed is aimed at, or for a grenade whoever is around the spot. */
export function affectedBy({ actor, deed }: Omit<Attempt, "linked">, world: D6World): D6Fighter[] {
  const thrower = world.fighter(actor);
  const [aim, weapon] = [aimOf(thrower, deed, world), attackIn(thrower, deed)?.weapon];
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

/** Reactions last for a segment. With no round to last for, so does a Force Point that was used. */
export function release({ actor, acted }: StepOf<"release">, world: D6World): D6Outcome {
  const clock = clockFor(world.clock, actor);
  // The tracker's segment ends its own reactions. A roll that is made while it waits must not.
  if (clock && isRolling(clock)) return {};
  const { dodge, parry } = world.fighter(actor).system;
  const spent = !clock && (acted || dodge !== null || parry !== null);
  return { patch: { actor, system: { ...NEW_SEGMENT, ...(spent && { usingForce: false }) } } };
}
