import { type Line, secretNote } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import type { SagaActor } from "../../model/types.ts";
import type { IncomingDamage } from "../schemas.ts";

const SHIELD_WEAR = 5;

interface Passed {
  /** The damage that got through. */
  left: number;
  lines: Line[];
}

export function throughShield(
  { ref, system }: SagaActor,
  amount: number,
): Passed & { rating: number } {
  const before = system.shield.value;
  if (before === 0 || amount === 0 || system.vehicle?.shieldsDown)
    return { left: amount, lines: [], rating: before };

  const left = Math.max(0, amount - before);
  const rating = left > 0 ? Math.max(0, before - SHIELD_WEAR) : before;
  const outcome = left > 0 ? "shieldPierced" : "shieldHolds";
  const told = text(`SAGA.Line.${outcome}`, { before, rating, left });
  return { left, rating, lines: [secretNote(ref, told, text(`SAGA.Veiled.${outcome}`))] };
}

/** Of several damage reductions only the best one that applies counts. */
export function throughReduction(
  { ref, stats }: SagaActor,
  amount: number,
  blow: IncomingDamage,
): Passed {
  const reductions = stats.reductions.filter(({ value }) => value > 0);
  if (reductions.length === 0 || amount === 0) return { left: amount, lines: [] };

  const applying = reductions.filter(
    ({ bypassedBy, stopsLightsabers }) =>
      !bypassedBy.some((type) => blow.types.includes(type)) &&
      (!blow.lightsaber || stopsLightsabers),
  );
  const reduction = Math.max(0, ...applying.map(({ value }) => value + (blow.foeReduction ?? 0)));
  if (reduction === 0) {
    const why = text(
      blow.lightsaber && applying.length === 0
        ? "SAGA.Line.lightsaberCuts"
        : "SAGA.Line.reductionBypassed",
    );
    return { left: amount, lines: [secretNote(ref, why)] };
  }
  const left = Math.max(0, amount - reduction);
  const told = text("SAGA.Line.reduction", { reduction, left });
  return { left, lines: [secretNote(ref, told, text("SAGA.Veiled.reduction"))] };
}
