import { clockFor } from "../core/clock.ts";
import { roll, type Rolling } from "../core/dice.ts";
import type { Ref } from "../core/intent.ts";
import { type CardButton, type Line, note } from "../core/lines.ts";
import type { Modifier, Sum } from "../core/modifiers.ts";
import type { Panel } from "../core/panel.ts";
import { type Text, text } from "../core/text.ts";
import type { Creature } from "./creature.ts";
import { modifier, sum } from "./modifiers.ts";
import { hasTimed, timed, untilNextTurn } from "./timed.ts";
import type { SagaFighter, SagaWorld } from "./types.ts";

export function readForcePoint(panel: Panel, { system }: SagaFighter): boolean {
  const mayHave = system.forcePoints > 0 || panel.given.forcePoint === true;
  return mayHave && panel.switch("forcePoint", false, { folded: true });
}

export function forcePointBarred({ name, system }: SagaFighter): Text | null {
  if (system.forcePoints === 0) return text("SAGA.Line.noForcePoint", { name });
  return hasTimed(system, "forcePointSpent") ? text("SAGA.Line.oneForcePoint", { name }) : null;
}

/** The creature with one Force Point less, and no more to be spent this round. */
export function afterForcePoint(creature: Creature, ref: Ref, world: SagaWorld): Creature {
  const marks = clockFor(world.clock, ref) ? [timed("forcePointSpent", untilNextTurn(ref))] : [];
  return {
    ...creature,
    forcePoints: Math.max(0, creature.forcePoints - 1),
    timed: [...creature.timed, ...marks],
  };
}

/** The card's button for adding a Force Point to a roll that has been seen. */
export function forcePointButton(roller: SagaFighter, target?: number): CardButton[] {
  const label = text("SAGA.Button.forcePoint");
  if (forcePointBarred(roller)) return [];
  return [{ kind: "amend", label, choices: { forcePoint: true }, by: roller.ref, target }];
}

export interface Boost {
  terms: Modifier[];
  lines: Line[];
  /** The roller, having paid for it. */
  system: Creature;
}

/** Spends a Force Point, if one is wanted, on the best of one to three d6 by level. */
export function* boost(wanted: boolean, roller: SagaFighter, world: SagaWorld): Rolling<Boost> {
  const { ref, system, stats } = roller;
  const none = { terms: [], lines: [], system };
  if (!wanted) return none;
  const reason = forcePointBarred(roller);
  if (reason) return { ...none, lines: [note(reason, "warning")] };

  const count = 1 + Number(stats.level.total >= 8) + Number(stats.level.total >= 15);
  const { dice } = yield* roll("forcePoint", ref, { dice: [{ count, sides: 6 }], flat: 0 });
  const best = Math.max(...dice.map(({ face }) => face));
  return {
    terms: [modifier("forcePoint", best)],
    lines: [{ text: text("SAGA.Modifier.forcePoint"), tone: "plain", total: best, dice }],
    system: afterForcePoint(system, ref, world),
  };
}

export function boosted({ total, terms }: Sum, { terms: more }: Boost): Sum {
  return { total: total + sum(more).total, terms: [...terms, ...more] };
}
