import type { Ref } from "../../../core/intent.ts";
import type { Step } from "../../../core/steps.ts";
import { type Text, text } from "../../../core/text.ts";
import { defineFeature } from "../../combat/events.ts";
import { coverFrom } from "../../combat/map/sight.ts";
import { isInRange } from "../../combat/map/touch.ts";
import { isActive } from "../../combat/sides.ts";
import { affect } from "../../combat/timed-effects.ts";
import { violation, violationIf } from "../../combat/violations.ts";
import { hasTimed, timedOf } from "../../model/timed.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";

const DRAW_FIRE_SQUARES = 6;

/** Why talents would keep someone from this attack. */
export function restraints(
  attacker: SagaActor,
  target: SagaActor | null,
  world: SagaWorld,
): Text[] {
  const { system } = attacker;
  const drawers = timedOf(system, "drawnOff")
    .filter(({ by }) => world.has(by))
    .map(({ by }) => world.actor(by));
  const drawer =
    target && !drawers.some(({ ref }) => ref === target.ref)
      ? drawers.find((each) => drawsFire(each, attacker, target, world))
      : undefined;
  return [
    ...violationIf(hasTimed(system, "yielded"), "hasYielded", attacker),
    ...violationIf(hasTimed(system, "fleeing", "routed"), "isFleeing", attacker),
    ...(drawer ? [violation("drawsFire", drawer)] : []),
  ];
}

function drawsFire(
  drawer: SagaActor,
  attacker: SagaActor,
  target: SagaActor,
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
  const { name, system } = world.actor(target);
  return hasTimed(system, "yielded")
    ? [affect(target, [], text("SAGA.Line.fightsOn", { name }), "yielded")]
    : [];
}

defineFeature(
  "restraints",
  {
    attackViolations: ({ attacker, target, world }) => restraints(attacker, target, world),
    onAttack: ({ strike: { target }, world }) => (target ? truceBreaks(target, world) : []),
    onDamaged: ({ target, blow, world }) => (blow.by ? truceBreaks(target.ref, world) : []),
  },
  -1,
);
