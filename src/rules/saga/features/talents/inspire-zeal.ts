import type { Ref } from "../../../core/intent.ts";
import type { Step } from "../../../core/steps.ts";
import { moveOnTrack } from "../../combat/damage/vitals.ts";
import { defineFeature } from "../../combat/events.ts";
import { addLine } from "../../combat/lines.ts";
import { canSee } from "../../combat/map/sight.ts";
import { immunityTo } from "../../combat/resistance.ts";
import type { IncomingDamage } from "../../combat/schemas.ts";
import { alliesOf, isActive } from "../../combat/sides.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { LAST_STEP } from "../../model/track.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";

function isInspired(ally: SagaActor, noble: SagaActor, world: SagaWorld): boolean {
  return canSee(noble, ally, world) && !immunityTo(ally, { descriptors: ["mindAffecting"] });
}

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

defineFeature("inspireZeal", {
  onDamaged: ({ target, blow, outcome, world }) => zealAfter(target.ref, blow, outcome, world),
});
