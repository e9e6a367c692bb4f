import type { Rolling } from "../../../core/dice.ts";
import { type CardButton, type Line, rollLine } from "../../../core/lines.ts";
import type { Sum } from "../../../core/modifiers.ts";
import { text } from "../../../core/text.ts";
import type { Occasion } from "../../model/derive/effects.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { amend } from "../events.ts";
import { hyperdrive } from "../rolls/daily.ts";
import { boost, boosted } from "../rolls/force-points.ts";
import { rollOrReroll } from "../rolls/rerolls.ts";

export interface AttackRoll {
  face: number;
  total: number;
  lines: Line[];
  rerolls: CardButton[];
  /** The attacker, having paid for any reroll and Force Point. */
  attacker: SagaActor;
}

interface Wanted {
  attacker: SagaActor;
  attack?: Occasion;
  toHit: Sum;
  forcePoint: boolean;
  darkDie: boolean;
  hyperdriven: boolean;
  /** Names the reroll that has been taken, if any. */
  reroll: string;
}

/** The d20 of any attack. `target` is its place on a card of several rolls. */
export function* rollAttack(
  { attacker, attack, toHit, forcePoint, darkDie, hyperdriven, reroll }: Wanted,
  target: number | undefined,
  world: SagaWorld,
): Rolling<AttackRoll> {
  const rolled = yield* rollOrReroll(
    "attack",
    attacker,
    { roll: "attack", use: "any", occasion: attack, wanted: reroll, target },
    world,
  );
  const force = yield* boost(forcePoint, { ...attacker, system: rolled.system }, world, darkDie);
  const surge = hyperdrive(hyperdriven, { ...attacker, system: force.system }, world, target);
  const bonus = boosted(boosted(toHit, force), surge);
  const face = rolled.die.total;
  const paid = { system: surge.system, lines: [] };
  const after =
    face === 20 ? amend("onNatural20", { roller: attacker, roll: "attack", world }, paid) : paid;
  return {
    face,
    total: face + bonus.total,
    lines: [
      ...rolled.lines,
      ...force.lines,
      rollLine(attacker.ref, text("SAGA.Roll.attack"), rolled.die, bonus),
      ...after.lines,
    ],
    rerolls: face === 20 ? [] : [...rolled.buttons, ...surge.buttons],
    attacker: {
      ...attacker,
      system: after.system,
    },
  };
}
