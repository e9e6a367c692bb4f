import type { PickOption } from "../../../core/action-form.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { text } from "../../../core/text.ts";
import { lessened } from "../../model/derive/adjustments.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { modifier } from "../../model/modifiers.ts";
import { PISTOL, THROWN_RANGE } from "../../model/ranges.ts";
import { RANGE_BANDS, type RangeBand } from "../../model/terms.ts";
import type { SagaActor } from "../../model/types.ts";

export type Range = RangeBand | "beyond";

interface Band {
  range: RangeBand;
  from: number;
  to: number;
}

const RANGE_PENALTIES: Record<Range, number> = {
  pointBlank: 0,
  short: -2,
  medium: -5,
  long: -10,
  beyond: -10,
};

function bandsOf({ weapon: { system, mount }, grip }: Attack): Band[] {
  if (grip.stun && !grip.thrown && system.stunRange > 0) {
    return [{ range: "pointBlank", from: 1, to: system.stunRange }];
  }
  const edges = grip.thrown
    ? THROWN_RANGE
    : system.stock === "folded"
      ? PISTOL
      : (mount ?? system).range;
  const bands: Band[] = [];
  for (const range of RANGE_BANDS.values) {
    const from = (bands.at(-1)?.to ?? 0) + 1;
    if (edges[range] >= from) bands.push({ range, from, to: edges[range] });
  }
  return bands;
}

export function farthest(attack: Attack): number {
  return bandsOf(attack).at(-1)?.to ?? 0;
}

export function rangeOptions(attack: Attack): PickOption<Range>[] {
  const bands = bandsOf(attack).map(({ range, from, to }) => ({
    value: range,
    label: text(from < to ? "SAGA.Range.band" : "SAGA.Range.narrowBand", {
      name: text(`SAGA.Range.${range}`),
      from,
      to,
    }),
  }));
  return [
    ...bands,
    { value: "beyond", label: text("SAGA.Range.beyond", { to: farthest(attack) }) },
  ];
}

export function rangeAt(attack: Attack, squares: number): Range {
  return bandsOf(attack).find(({ to }) => squares <= to)?.range ?? "beyond";
}

/** The penalty for range, as the attacker's effects leave it. Past long range it is as for long. */
export function rangeModifier(range: Range, attack: Attack, { stats }: SagaActor): Modifier {
  const name = range === "beyond" ? "longRange" : `${range}Range`;
  return lessened(modifier(`${range}Range`, RANGE_PENALTIES[range]), stats, attack, name);
}
