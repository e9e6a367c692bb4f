import * as v from "valibot";
import type { PickOption } from "../../../core/action-form.ts";
import { same } from "../../../core/changes.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { text } from "../../../core/text.ts";
import { lessened } from "../../model/derive/adjustments.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { type Weapon, weaponSchema } from "../../model/items.ts";
import { modifier } from "../../model/modifiers.ts";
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

const PISTOL = { pointBlank: 20, short: 40, medium: 60, long: 80 };
const RIFLE = { pointBlank: 30, short: 60, medium: 150, long: 300 };
const HEAVY = { pointBlank: 50, short: 100, medium: 250, long: 500 };
export const THROWN_RANGE = { pointBlank: 6, short: 8, medium: 10, long: 12 };

/** The ranges that the book gives a weapon of this kind. */
export function usualRange({
  group,
  ammunition,
}: Pick<Weapon["system"], "group" | "ammunition">): Weapon["system"]["range"] {
  if (ammunition === "itself") return THROWN_RANGE;
  return group === "heavy" ? HEAVY : group === "rifles" ? RIFLE : PISTOL;
}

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

/** A weapon that had the usual ranges of its kind gets those of its new kind. */
export function withUsualRange(before: object, after: unknown): unknown {
  if (!("range" in before && "shots" in before)) return after;
  const [old, edited] = [v.parse(weaponSchema, before), v.parse(weaponSchema, after)];
  const wasUsual = same(old.range, usualRange(old)) && same(old.range, edited.range);
  return wasUsual ? { ...edited, range: usualRange(edited) } : after;
}

/** The penalty for range, as the attacker's effects leave it. Past long range it is as for long. */
export function rangeModifier(range: Range, attack: Attack, { stats }: SagaActor): Modifier {
  const name = range === "beyond" ? "longRange" : `${range}Range`;
  return lessened(modifier(`${range}Range`, RANGE_PENALTIES[range]), stats, attack, name);
}
