import { type Line, note, secretNote } from "../../core/lines.ts";
import { type Text, text } from "../../core/text.ts";
import type { IncomingDamage } from "../../saga/combat/schemas.ts";
import type { FantasyCreature } from "../creature.ts";
import { PHYSICAL } from "../terms.ts";
import type { FantasyActor } from "../types.ts";
import { line } from "../words.ts";

interface Reduced {
  /** Below 0 when the damage is absorbed, and heals. */
  left: number;
  lines: Line[];
}

/** Halving for an area, halving for flesh against electricity, weakness, and then resistance or DR. */
export function throughProtections({ ref, system }: FantasyActor, blow: IncomingDamage): Reduced {
  const lines: Line[] = [];
  let left = blow.amount;
  const becomes = (amount: number, why: string, args: Text["args"] = {}): void => {
    left = Math.max(0, Math.floor(amount));
    lines.push(secretNote(ref, line(why, { left, ...args }), text(`FANTASY.Veiled.${why}`)));
  };
  const traits = system.energies.filter(({ energy }) => blow.types.includes(energy));
  const has = (wanted: string): boolean => traits.some(({ trait }) => trait === wanted);

  if (blow.half) {
    left = Math.floor(left / 2);
    lines.push(note(text("SAGA.Line.halved", { amount: left })));
  }
  if (has("absorption")) return { left: -left, lines: [...lines, note(line("absorbs"))] };
  if (has("immunity")) return { left: 0, lines: [...lines, note(line("immune"))] };
  if (isElectric(blow) && !conducts(system)) becomes(left / 2, "flesh");
  if (has("weakness")) becomes(left * 1.5, "weakness");

  const resistance = best(traits.filter(({ trait }) => trait === "resistance"));
  if (resistance > 0) becomes(left - resistance, "resistance", { resistance });

  const reductions = PHYSICAL.some((type) => blow.types.includes(type))
    ? system.damageReductions
    : [];
  const reduction = best(
    reductions.filter(({ bypassedBy }) => !bypassedBy.some((each) => blow.types.includes(each))),
  );
  if (reduction > 0) becomes(left - reduction, "reduction", { reduction });
  else if (reductions.length > 0) lines.push(secretNote(ref, text("SAGA.Line.reductionBypassed")));
  return { left, lines };
}

function best(protections: { value: number }[]): number {
  return Math.max(0, ...protections.map(({ value }) => value));
}

export function isElectric({ types }: IncomingDamage): boolean {
  return types.includes("electricity") || types.includes("ion");
}

export function conducts({ mechanical, cybernetic }: FantasyCreature): boolean {
  return mechanical || cybernetic;
}
