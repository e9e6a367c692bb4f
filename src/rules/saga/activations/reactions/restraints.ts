import type { Ref } from "../../../core/intent.ts";
import { type Text, text } from "../../../core/text.ts";
import { objectIf, objection } from "../../actions/deed.ts";
import { coverFrom } from "../../map/sight.ts";
import { isActive } from "../../sides.ts";
import { affect } from "../../steps/effects.ts";
import type { Step } from "../../steps/step.ts";
import { hasTimed, timedOf } from "../../timed.ts";
import type { SagaFighter, SagaWorld } from "../../types.ts";
import { isInRange } from "../../uses/audience.ts";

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
export function truceBreaks(target: Ref, world: SagaWorld): Step[] {
  const { name, system } = world.fighter(target);
  return hasTimed(system, "yielded")
    ? [affect(target, [], text("SAGA.Line.fightsOn", { name }), "yielded")]
    : [];
}

/** An attack from inside a Force haze ends it for all who are in it. */
export function hazeLifts(attacker: Ref, world: SagaWorld): Step[] {
  const [haze] = timedOf(world.fighter(attacker).system, "hazed");
  if (!haze) return [];
  const others = world
    .roster()
    .filter(
      (ref) =>
        ref !== attacker &&
        timedOf(world.fighter(ref).system, "hazed").some(({ by }) => by === haze.by),
    );
  return [
    affect(attacker, [], text("SAGA.Line.hazeLifts"), "hazed"),
    ...others.map((ref) => affect(ref, [], null, "hazed")),
  ];
}
