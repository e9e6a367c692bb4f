import * as v from "valibot";
import type { Rolling } from "../../../core/dice.ts";
import { type Ref, refSchema } from "../../../core/intent.ts";
import type { Offer } from "../../../core/ruleset.ts";
import type { Step, StepOf } from "../../../core/steps.ts";
import { text, verbatim } from "../../../core/text.ts";
import { attackRoll } from "../../combat/attack/attack-roll.ts";
import { attackRequest, type PreparedAttack } from "../../combat/attack/prepare.ts";
import { canSee } from "../../combat/map/sight.ts";
import { type Bolt, boltSchema } from "../../combat/schemas.ts";
import { standingFoes } from "../../combat/sides.ts";
import { defineStep } from "../../combat/step-table.ts";
import { markUsed, usedThisRound } from "../../combat/trait-effects.ts";
import { deriveAttack } from "../../model/derive/attacks.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { weaponSchema } from "../../model/items.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";

const BOLT = "redirectedBolt";

/** The shot as a weapon that anyone could fire once, if it is a single bolt from a blaster. */
export function boltOf({
  attack: { weapon, grip, melee },
  handling,
}: PreparedAttack): Bolt | undefined {
  const { kind, types, damage, stunDamage, stunRange, range } = weapon.system;
  const single =
    !melee && kind === "ranged" && !grip.autofire && handling.facts.includes("singleShot");
  if (!single || !types.includes("energy")) return undefined;
  return { damage: (grip.stun && stunDamage) || damage, types, stun: grip.stun, stunRange, range };
}

/** Redirect Shot: once a round, a deflected bolt can be sent at anyone in sight. The shooter comes first. */
export function redirection(
  defender: SagaActor,
  shooter: Ref,
  bolt: Bolt,
  world: SagaWorld,
): Offer | undefined {
  if (!hasTrait(defender.stats, "redirectShot") || usedThisRound(defender, "redirectShot"))
    return undefined;
  const foes = standingFoes(defender, world)
    .filter((foe) => canSee(defender, foe, world))
    .toSorted((a, b) => Number(b.ref === shooter) - Number(a.ref === shooter));
  if (foes.length === 0) return undefined;
  const options = foes.map(({ ref: target, name }) => {
    const steps: Step[] = [
      markUsed(defender, "redirectShot"),
      redirect({ actor: defender.ref, target, bolt }),
    ];
    return { id: target, label: verbatim(name), steps };
  });
  return {
    kind: "redirectShot",
    to: defender.ref,
    prompt: text("SAGA.Offer.redirectShot.prompt", { name: defender.name }),
    options: [
      ...options,
      { id: "decline", label: text("SAGA.Offer.redirectShot.decline"), steps: [] },
    ],
  };
}

export const redirect = defineStep(
  "redirect",
  { actor: refSchema, target: refSchema, bolt: boltSchema },
  ({ actor, target, bolt }): SagaOutcome => {
    return { branches: [{ about: target, steps: [returnFire({ actor, target, bolt })] }] };
  },
);

/** The defender's own ranged attack, made as if they held the bolt. */
export const returnFire = defineStep(
  "returnFire",
  { actor: refSchema, target: refSchema, bolt: boltSchema },
  function* ({ actor, target, bolt }, world): Rolling<SagaOutcome> {
    const actorState = world.actor(actor);
    const system = v.parse(weaponSchema, {
      ...bolt,
      key: BOLT,
      stun: bolt.stun ? "only" : "none",
      familiar: true,
    });
    const attack = deriveAttack(actorState.system, actorState.stats, {
      id: BOLT,
      name: "",
      img: "",
      type: "weapon",
      system,
    });
    const armed = { ...actorState, stats: { ...actorState.stats, attacks: [attack] } };
    const step: StepOf<typeof attackRoll> = attackRoll({
      strike: attackRequest(actor, BOLT, target),
    });
    return yield* attackRoll.run(step, {
      ...world,
      actor: (ref) => (ref === actor ? armed : world.actor(ref)),
    });
  },
);
