import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import type { Offer } from "../../core/ruleset.ts";
import { text, verbatim } from "../../core/text.ts";
import { deriveAttack } from "../derive/attacks.ts";
import { hasTrait } from "../derive/traits.ts";
import { weaponSchema } from "../items.ts";
import { canSee } from "../map/sight.ts";
import { standingFoes } from "../sides.ts";
import type { Bolt } from "../steps/parts.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { strike } from "../steps/strike.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { markUsed, usedThisRound } from "./boons.ts";
import { newStrike, type Shot } from "./shot.ts";

const BOLT = "redirectedBolt";

/** The shot as a weapon that anyone could fire once, if it is a single bolt from a blaster. */
export function boltOf({ attack: { weapon, grip, melee }, handling }: Shot): Bolt | undefined {
  const { kind, types, damage, stunDamage, stunRange, range } = weapon.system;
  const single = !melee && kind === "ranged" && !grip.autofire && handling.moreDice === 0;
  if (!single || !types.includes("energy")) return undefined;
  return { damage: (grip.stun && stunDamage) || damage, types, stun: grip.stun, stunRange, range };
}

/** Redirect Shot: once a round, a deflected bolt can be sent at anyone in sight. The shooter comes first. */
export function redirection(
  defender: SagaFighter,
  shooter: Ref,
  bolt: Bolt,
  world: SagaWorld,
): Offer<Step> | undefined {
  if (!hasTrait(defender.stats, "redirectShot") || usedThisRound(defender, "redirectShot"))
    return undefined;
  const foes = standingFoes(defender, world)
    .filter((foe) => canSee(defender, foe, world))
    .toSorted((a, b) => Number(b.ref === shooter) - Number(a.ref === shooter));
  if (foes.length === 0) return undefined;
  const options = foes.map(({ ref: target, name }) => {
    const steps: Step[] = [
      markUsed(defender, "redirectShot"),
      { type: "redirect", actor: defender.ref, target, bolt },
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

export function redirect({ actor, target, bolt }: StepOf<"redirect">): SagaOutcome {
  return { branches: [{ about: target, steps: [{ type: "returnFire", actor, target, bolt }] }] };
}

/** The defender's own ranged attack, made as if they held the bolt. */
export function* returnFire(
  { actor, target, bolt }: StepOf<"returnFire">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const fighter = world.fighter(actor);
  const system = v.parse(weaponSchema, {
    ...bolt,
    key: BOLT,
    stun: bolt.stun ? "only" : "none",
    familiar: true,
  });
  const attack = deriveAttack(fighter.system, fighter.stats, {
    id: BOLT,
    name: "",
    img: "",
    type: "weapon",
    system,
  });
  const armed = { ...fighter, stats: { ...fighter.stats, attacks: [attack] } };
  const step: StepOf<"strike"> = { type: "strike", strike: newStrike(actor, BOLT, target) };
  return yield* strike(step, {
    ...world,
    fighter: (ref) => (ref === actor ? armed : world.fighter(ref)),
  });
}
