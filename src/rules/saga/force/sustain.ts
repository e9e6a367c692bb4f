import type { Rolling } from "../../core/dice.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { type Creature, isOut } from "../creature.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { type Timed, timedOf } from "../timed.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { rollReaction } from "./check.ts";

const CONCENTRATION_DC = 15;

/** One mark for each target of a power that is being kept up. Its `detail` is the power's key. */
export function sustainedBy(creature: Creature): Timed[] {
  return timedOf(creature, "sustaining");
}

export function* concentrate(
  { actor, damage }: StepOf<"concentrate">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const user = world.fighter(actor);
  const lose: Step[] = [{ type: "stopSustaining", actor, breaks: true }];
  if (isOut(user.system)) return { next: lose };
  const difficulty = CONCENTRATION_DC + damage;
  const { total, lines, system } = yield* rollReaction(user, world);
  return {
    lines: [...lines, note(text("SAGA.Force.concentrates", { name: user.name, difficulty }))],
    patch: { actor, system },
    next: total >= difficulty ? [] : lose,
  };
}

/** If it `breaks`, those whom the power holds are let go at once. */
export function stopSustaining(
  { actor, breaks }: StepOf<"stopSustaining">,
  world: SagaWorld,
): SagaOutcome {
  const { name, system } = world.fighter(actor);
  const marks = sustainedBy(system);
  const held = breaks ? marks.filter(({ other }) => world.has(other)) : [];
  return {
    lines: held
      .slice(0, 1)
      .map((mark) => note(text("SAGA.Force.losesHold", { name, power: mark.name }), "warning")),
    patch: { actor, system: { timed: system.timed.filter((each) => !marks.includes(each)) } },
    next: held.map(({ other, detail }) => ({ type: "liftPower", actor: other, key: detail })),
  };
}

export function liftPower({ actor, key }: StepOf<"liftPower">, world: SagaWorld): SagaOutcome {
  const kept = world
    .fighter(actor)
    .system.timed.filter(({ kind, detail }) => kind !== "bestowed" || detail !== key);
  return { patch: { actor, system: { timed: kept } } };
}
