import type { Ref } from "../../../core/intent.ts";
import type { Step } from "../../../core/steps.ts";
import { type Text, text } from "../../../core/text.ts";
import { defineFeature } from "../../combat/events.ts";
import { coverFrom } from "../../combat/map/sight.ts";
import { isInRange } from "../../combat/map/touch.ts";
import { objectIf, objection } from "../../combat/objections.ts";
import { isActive } from "../../combat/sides.ts";
import { affect } from "../../combat/timed-effects.ts";
import { hasTimed, timedOf } from "../../model/timed.ts";
import type { SagaFighter, SagaWorld } from "../../model/types.ts";

const DRAW_FIRE_SQUARES = 6;

/** Why talents would keep someone from this attack. */
export function restraints(
  attacker: SagaFighter,
  target: SagaFighter | null,
  world: SagaWorld,
): Text[] {
  const { system } = attacker;
  const drawers = timedOf(system, "drawnOff")
    .filter(({ by }) => world.has(by))
    .map(({ by }) => world.fighter(by));
  const drawer =
    target && !drawers.some(({ ref }) => ref === target.ref)
      ? drawers.find((each) => drawsFire(each, attacker, target, world))
      : undefined;
  return [
    ...objectIf(hasTimed(system, "yielded"), "hasYielded", attacker),
    ...objectIf(hasTimed(system, "fleeing", "routed"), "isFleeing", attacker),
    ...(drawer ? [objection("drawsFire", drawer)] : []),
  ];
}

function drawsFire(
  drawer: SagaFighter,
  attacker: SagaFighter,
  target: SagaFighter,
  world: SagaWorld,
): boolean {
  const cover = coverFrom(attacker.space, drawer, { attacker: attacker.ref, melee: false }, world);
  return (
    isActive(drawer) &&
    cover.value === "none" &&
    isInRange(drawer, target, DRAW_FIRE_SQUARES, world)
  );
}

/** Someone who has given up fights on once attacked. */
function truceBreaks(target: Ref, world: SagaWorld): Step[] {
  const { name, system } = world.fighter(target);
  return hasTimed(system, "yielded")
    ? [affect(target, [], text("SAGA.Line.fightsOn", { name }), "yielded")]
    : [];
}


defineFeature("restraints", {
  attackObjections: ({ attacker, target, world }) => restraints(attacker, target, world),
  onAttack: ({ strike: { target }, world }) => (target ? truceBreaks(target, world) : []),
  onDamaged: ({ target, blow, world }) => (blow.by ? truceBreaks(target.ref, world) : []),
}, -1);
