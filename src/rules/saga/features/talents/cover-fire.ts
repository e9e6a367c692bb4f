import { squaresTo } from "../../../core/on-map.ts";
import type { Step } from "../../../core/steps.ts";
import { defineFeature } from "../../combat/events.ts";
import { alliesOf, isActive } from "../../combat/sides.ts";
import { bestow } from "../../combat/timed-effects.ts";
import { traitBonus } from "../../combat/trait-effects.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { groupOf } from "../../model/derive/sources.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { effect, untilNextTurn } from "../../model/timed.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";

const COVER_FIRE_RANGE = 6;

/** Cover Fire: a shot from a pistol or a rifle helps the allies nearby. Off the map, all are. */
function coverFire(shooter: SagaActor, { melee, weapon }: Attack, world: SagaWorld): Step[] {
  const { ref, stats } = shooter;
  if (melee || !["pistols", "rifles"].includes(groupOf(stats, weapon))) return [];
  const bestowed = traitBonus(shooter, "coverFire", {
    effects: [effect("reflex", 1)],
    ...untilNextTurn(ref),
  });
  return alliesOf(shooter, world)
    .filter((ally) => isActive(ally) && (squaresTo(shooter, ally, world) ?? 0) <= COVER_FIRE_RANGE)
    .map((ally) => bestow({ actor: ally.ref, bestowed }));
}

defineFeature("coverFire", {
  afterAttacks: ({ attacker, attack, world }) =>
    hasTrait(attacker.stats, "coverFire") ? coverFire(attacker, attack(), world) : [],
});
