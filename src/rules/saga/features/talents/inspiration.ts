import { type Ref, refSchema } from "../../../core/intent.ts";
import type { Step } from "../../../core/steps.ts";
import { text, verbatim } from "../../../core/text.ts";
import { moveOnTrack } from "../../combat/damage/vitals.ts";
import { defineFeature } from "../../combat/events.ts";
import { addLine } from "../../combat/lines.ts";
import { canSee } from "../../combat/map/sight.ts";
import { immunityTo } from "../../combat/resistance.ts";
import type { IncomingDamage } from "../../combat/schemas.ts";
import { alliesOf, isActive } from "../../combat/sides.ts";
import { defineStep } from "../../combat/step-table.ts";
import { bestow } from "../../combat/timed-effects.ts";
import { givenBy } from "../../combat/trait-effects.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { effect, timed } from "../../model/timed.ts";
import { LAST_STEP } from "../../model/track.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";

function isInspired(ally: SagaActor, noble: SagaActor, world: SagaWorld): boolean {
  return canSee(noble, ally, world) && !immunityTo(ally, { descriptors: ["mindAffecting"] });
}

function fervorAfter(actor: Ref, world: SagaWorld): Step[] {
  return hasTrait(world.actor(actor).stats, "igniteFervor") ? [offerFervor({ actor })] : [];
}

/** Ignite Fervor: one ally adds its level to the damage of its next attack. */
const offerFervor = defineStep(
  "offerFervor",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const noble = world.actor(actor);
    const allies = alliesOf(noble, world).filter(
      (ally) => isActive(ally) && isInspired(ally, noble, world),
    );
    const options = allies.map(({ ref, name, stats }, at) => {
      const bestowed = timed("bestowed", {
        ...givenBy(noble, "igniteFervor"),
        effects: [effect("damage", Math.max(1, stats.level.total))],
        spentBy: "attack",
      });
      const steps: Step[] = [bestow({ actor: ref, bestowed })];
      return { id: `ally${at}`, label: verbatim(name), steps };
    });
    if (options.length === 0) return {};
    const decline = { id: "decline", label: text("SAGA.Offer.igniteFervor.decline"), steps: [] };
    const prompt = text("SAGA.Offer.igniteFervor.prompt", { name: noble.name });
    return { offer: { kind: "igniteFervor", to: actor, prompt, options: [...options, decline] } };
  },
);

/** Inspire Zeal: an ally's attack that moves a foe down the track moves it one step more. */
function zealAfter(
  actor: Ref,
  blow: IncomingDamage,
  { patch }: SagaOutcome,
  world: SagaWorld,
): Step[] {
  if (!blow.by || !blow.weapon || !patch || !world.has(blow.by)) return [];
  const before = world.actor(actor).system.step;
  const after = patch.system?.step ?? before + (blow.hitSteps ?? 0);
  if (after <= before || after >= LAST_STEP) return [];
  const attacker = world.actor(blow.by);
  const noble = alliesOf(attacker, world).find(
    (ally) =>
      hasTrait(ally.stats, "inspireZeal") && isActive(ally) && isInspired(attacker, ally, world),
  );
  return noble ? [addLine("zeal", { name: noble.name }), moveOnTrack({ actor, steps: 1 })] : [];
}

defineFeature("igniteFervor", {
  afterHit: ({ hit: { strike }, world }) =>
    strike.target === null ? [] : fervorAfter(strike.attacker, world),
  afterAreaHit: ({ caught: { hit, blow }, world }) =>
    hit && blow.by ? fervorAfter(blow.by, world) : [],
});

defineFeature("inspireZeal", {
  onDamaged: ({ target, blow, outcome, world }) => zealAfter(target.ref, blow, outcome, world),
});
