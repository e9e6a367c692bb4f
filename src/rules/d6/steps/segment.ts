import * as v from "valibot";
import { type Ref, refSchema } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { NEW_SEGMENT } from "../character.ts";
import { type Attempt, attemptSchema } from "../declaration.ts";
import { attackIn, targetsOf } from "../describe.ts";
import { rangeOf } from "../difficulty.ts";
import { aimOf, caughtIn } from "../map/blasts.ts";
import { metresApart } from "../map/metres.ts";
import { defineStep } from "../step-table.ts";
import type { D6Actor, D6Outcome, D6World } from "../types.ts";
import { order } from "./order.ts";
import type { Reaction } from "./parts.ts";
import { offerReactions } from "./prompts.ts";
import { canParry, release } from "./reactions.ts";

const HIGHEST_FACE = 6;

/** Reactions come before any dice, since the rolls that order a segment are its attack rolls too. */
export const openSegment = defineStep(
  "segment",
  { attempts: v.array(attemptSchema) },
  ({ attempts }, world): D6Outcome => {
    const called = attempts.flatMap((attempt) => reactionsTo(attempt, world));
    const reactions = [
      ...new Map(called.map((each) => [`${each.kind} ${each.actor}`, each])).values(),
    ];
    const throws = attempts.filter(
      ({ actor, deed }) => attackIn(world.actor(actor), deed)?.weapon.blastRadius,
    );
    const inBlast = throws.flatMap((each) => affectedBy(each, world)).map(({ ref }) => ref);
    const asked = [
      ...new Set([...inBlast, ...throws.flatMap((each) => inStrayReach(each, world))]),
    ];
    const bystanders = asked.filter((ref) => !inBlast.includes(ref));

    const actors = attempts.map(({ actor }) => actor);
    const involved = new Set([...actors, ...reactions.map(({ actor }) => actor), ...bystanders]);
    return {
      next: [
        offerReactions({ reactions, bystanders }),
        order({ attempts, asked }),
        ...[...involved].map((actor): Step =>
          release({
            actor,
            acted: actors.includes(actor),
          }),
        ),
      ],
    };
  },
);

/** Whom a grenade could catch if its scatter dice all came up high. */
function inStrayReach({ actor, deed }: Attempt, world: D6World): Ref[] {
  const thrower = world.actor(actor);
  const [aim, attack] = [aimOf(thrower, deed, world), attackIn(thrower, deed)];
  if (!aim || !attack || deed.switchedOff.includes("scatter")) return [];
  const reach =
    attack.weapon.blastRadius + HIGHEST_FACE * rangeOf(thrower, attack, deed, world).scatterDice;
  return world.roster().filter((ref) => {
    const { space } = world.actor(ref);
    return space && metresApart(aim, space) <= reach;
  });
}

/** Whom a declared action is aimed at, or for a grenade whoever is around the spot. */
export function affectedBy({ actor, deed }: Omit<Attempt, "linked">, world: D6World): D6Actor[] {
  const thrower = world.actor(actor);
  const [aim, weapon] = [aimOf(thrower, deed, world), attackIn(thrower, deed)?.weapon];
  return aim && weapon ? caughtIn(aim, weapon.blastRadius, world) : targetsOf(deed, world);
}

function reactionsTo(attempt: Attempt, world: D6World): Reaction[] {
  const weapon = attackIn(world.actor(attempt.actor), attempt.deed)?.weapon;
  if (!weapon) return [];
  const kind = weapon.kind === "close" ? "parry" : "dodge";
  return affectedBy(attempt, world)
    .filter((defender) => kind === "dodge" || canParry(defender, weapon))
    .map(({ ref }) => ({ actor: ref, kind }));
}

export const lapse = defineStep("lapse", { actor: refSchema }, ({ actor }): D6Outcome => ({
  patch: { actor, system: NEW_SEGMENT },
}));
