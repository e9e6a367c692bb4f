import { clockFor } from "../core/clock.ts";
import { roll, type Rolling } from "../core/dice.ts";
import { note, type CardButton, type Line } from "../core/lines.ts";
import type { Modifier, Sum } from "../core/modifiers.ts";
import { Panel } from "../core/panel.ts";
import { text, type Text } from "../core/text.ts";
import { modifier, sum } from "./modifiers.ts";
import { hasTimed, timed, untilNextTurn, type Timed } from "./timed.ts";
import type { SagaFighter, SagaWorld } from "./types.ts";

export function readForcePoint(panel: Panel, { system }: SagaFighter): boolean {
  const mayHave = system.forcePoints > 0 || panel.given.forcePoint === true;
  return mayHave && panel.switch("forcePoint", false, { folded: true });
}

function barred({ name, system }: SagaFighter): Text | null {
  if (system.forcePoints === 0) return text("SAGA.Line.noForcePoint", { name });
  return hasTimed(system, "forcePointSpent") ? text("SAGA.Line.oneForcePoint", { name }) : null;
}

/** The card's button for adding a Force Point to a roll that has been seen. */
export function forcePointButton(roller: SagaFighter, target?: number): CardButton[] {
  const label = text("SAGA.Button.forcePoint");
  if (barred(roller)) return [];
  return [{ kind: "amend", label, choices: { forcePoint: true }, by: roller.ref, target }];
}

export interface Boost {
  terms: Modifier[];
  lines: Line[];
  /** The timed effect that stops a second one this round. */
  marks: Timed[];
  forcePoints: number;
}

/** Spends a Force Point, if one is wanted, on the best of one to three d6 by level. */
export function* boost(wanted: boolean, roller: SagaFighter, world: SagaWorld): Rolling<Boost> {
  const { ref, system, stats } = roller;
  const none = { terms: [], lines: [], marks: [], forcePoints: system.forcePoints };
  if (!wanted) return none;
  const reason = barred(roller);
  if (reason) return { ...none, lines: [note(reason, "warning")] };

  const count = 1 + Number(stats.level.total >= 8) + Number(stats.level.total >= 15);
  const { dice } = yield* roll("forcePoint", ref, { dice: [{ count, sides: 6 }], flat: 0 });
  const best = Math.max(...dice.map(({ face }) => face));
  return {
    terms: [modifier("forcePoint", best)],
    lines: [{ text: text("SAGA.Modifier.forcePoint"), tone: "plain", total: best, dice }],
    marks: clockFor(world.clock, ref) ? [timed("forcePointSpent", untilNextTurn(ref))] : [],
    forcePoints: system.forcePoints - 1,
  };
}

export function boosted({ total, terms }: Sum, { terms: more }: Boost): Sum {
  return { total: total + sum(more).total, terms: [...terms, ...more] };
}
