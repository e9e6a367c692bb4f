import type { Ref } from "../../../core/intent.ts";
import { text, verbatim } from "../../../core/text.ts";
import { say } from "../../actions/deed.ts";
import { hasTrait } from "../../derive/traits.ts";
import { canSee } from "../../map/sight.ts";
import { alliesOf, isActive } from "../../sides.ts";
import type { Step, StepOf } from "../../steps/step.ts";
import { effect, timed } from "../../timed.ts";
import { LAST_STEP } from "../../track.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../../types.ts";
import { immunityTo } from "../../uses/resistance.ts";
import { givenBy } from "./given.ts";

function isInspired(ally: SagaFighter, noble: SagaFighter, world: SagaWorld): boolean {
  return canSee(noble, ally, world) && !immunityTo(ally, { descriptors: ["mindAffecting"] });
}

export function fervorAfter(actor: Ref, world: SagaWorld): Step[] {
  return hasTrait(world.fighter(actor).stats, "igniteFervor")
    ? [{ type: "offerFervor", actor }]
    : [];
}

/** Ignite Fervor: one ally adds its level to the damage of its next attack. */
export function offerFervor({ actor }: StepOf<"offerFervor">, world: SagaWorld): SagaOutcome {
  const noble = world.fighter(actor);
  const allies = alliesOf(noble, world).filter(
    (ally) => isActive(ally) && isInspired(ally, noble, world),
  );
  const options = allies.map(({ ref, name, stats }, at) => {
    const bestowed = timed("bestowed", {
      ...givenBy(noble, "igniteFervor"),
      effects: [effect("damage", Math.max(1, stats.level.total))],
      spentBy: "attack",
    });
    const steps: Step[] = [{ type: "bestow", actor: ref, bestowed }];
    return { id: `ally${at}`, label: verbatim(name), steps };
  });
  if (options.length === 0) return {};
  const decline = { id: "decline", label: text("SAGA.Offer.igniteFervor.decline"), steps: [] };
  const prompt = text("SAGA.Offer.igniteFervor.prompt", { name: noble.name });
  return { offer: { kind: "igniteFervor", to: actor, prompt, options: [...options, decline] } };
}

/** Inspire Zeal: an ally's attack that moves a foe down the track moves it one step more. */
export function zealAfter(
  { actor, blow }: StepOf<"harm">,
  { patch }: SagaOutcome,
  world: SagaWorld,
): Step[] {
  if (!blow.by || !blow.weapon || !patch || !world.has(blow.by)) return [];
  const before = world.fighter(actor).system.step;
  const after = patch.system?.step ?? before + (blow.hitSteps ?? 0);
  if (after <= before || after >= LAST_STEP) return [];
  const attacker = world.fighter(blow.by);
  const noble = alliesOf(attacker, world).find(
    (ally) =>
      hasTrait(ally.stats, "inspireZeal") && isActive(ally) && isInspired(attacker, ally, world),
  );
  return noble ? [say("zeal", { name: noble.name }), { type: "shift", actor, steps: 1 }] : [];
}
