import type { Rolling } from "../../core/dice.ts";
import { type CardButton, type Line, note, rollLine } from "../../core/lines.ts";
import type { Sum } from "../../core/modifiers.ts";
import { text } from "../../core/text.ts";
import { hyperdrive } from "../checks/daily.ts";
import { rollOrReroll } from "../checks/rerolls.ts";
import { hasTrait } from "../derive/traits.ts";
import { boost, boosted, withFleetingForcePoint } from "../force-points.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";

export interface AttackRoll {
  face: number;
  total: number;
  lines: Line[];
  rerolls: CardButton[];
  /** The attacker, having paid for any reroll and Force Point. */
  attacker: SagaFighter;
}

interface Wanted {
  attacker: SagaFighter;
  toHit: Sum;
  forcePoint: boolean;
  darkDie: boolean;
  hyperdriven: boolean;
  /** Names the reroll that has been taken, if any. */
  reroll: string;
}

/** The d20 of any attack. `target` is its place on a card of several rolls. */
export function* rollAttack(
  { attacker, toHit, forcePoint, darkDie, hyperdriven, reroll }: Wanted,
  target: number | undefined,
  world: SagaWorld,
): Rolling<AttackRoll> {
  const rolled = yield* rollOrReroll(
    "attack",
    attacker,
    { roll: "attack", use: "any", wanted: reroll, target },
    world,
  );
  const force = yield* boost(forcePoint, { ...attacker, system: rolled.system }, world, darkDie);
  const surge = hyperdrive(hyperdriven, { ...attacker, system: force.system }, world, target);
  const bonus = boosted(boosted(toHit, force), surge);
  const face = rolled.die.total;
  const stellar =
    face === 20 && attacker.stats.onStarship && hasTrait(attacker.stats, "stellarWarrior");
  const gained = stellar
    ? [note(text("SAGA.Force.fleeting", { name: attacker.name }), "success")]
    : [];
  return {
    face,
    total: face + bonus.total,
    lines: [
      ...rolled.lines,
      ...force.lines,
      rollLine(attacker.ref, text("SAGA.Roll.attack"), rolled.die, bonus),
      ...gained,
    ],
    rerolls: face === 20 ? [] : [...rolled.buttons, ...surge.buttons],
    attacker: {
      ...attacker,
      system: stellar ? withFleetingForcePoint(surge.system) : surge.system,
    },
  };
}
