import { note } from "../core/lines.ts";
import { type Modifier, stack } from "../core/modifiers.ts";
import { text, type Text } from "../core/text.ts";
import { lineOfEffect } from "../grid/sight.ts";
import type { Declaration } from "./declaration.ts";
import type { Attack } from "./derive.ts";
import { targetsOf } from "./describe.ts";
import type { Weapon } from "./items.ts";
import { aimOf } from "./map/blasts.ts";
import { metresApart, metresBetween } from "./map/metres.ts";
import type { CodeRoll } from "./rolls.ts";
import type { D6Actor, D6World } from "./types.ts";

/** Close combat and medpacs reach this many metres. */
export const NEAR = 2;
const POINT_BLANK_UNDER = 3;

const BANDS = {
  pointBlank: { difficulty: 5, scatterDice: 1 },
  short: { difficulty: 10, scatterDice: 1 },
  medium: { difficulty: 15, scatterDice: 2 },
  long: { difficulty: 20, scatterDice: 3 },
};

export interface Reach {
  /** The difficulty before cover and reactions. */
  base: Modifier;
  scatterDice: number;
  /** Why the attack cannot reach at all. */
  bar: Text | null;
}

/** What the distance makes of an attack, as things stand now. With no distance known it is short. */
export function rangeOf(
  actor: D6Actor,
  { weapon, label }: Attack,
  deed: Declaration,
  world: D6World,
): Reach {
  const [target] = targetsOf(deed, world);
  const aim = aimOf(actor, deed, world);
  const measured =
    aim && actor.space
      ? metresApart(actor.space, aim)
      : target && metresBetween(actor, target, world);
  const metres = deed.metres ?? measured ?? null;
  const band = bandAt(weapon, metres);
  const { difficulty, scatterDice } = BANDS[band];
  if (deed.difficulty !== null)
    return { base: givenDifficulty(deed.difficulty), scatterDice, bar: null };

  const close = weapon.kind === "close";
  const named = text(`D6.Range.${band}`);
  const range = metres === null ? named : text("D6.Range.measured", { named, metres });
  const base = {
    id: "base",
    label: close ? label : range,
    value: close ? weapon.difficulty : difficulty,
  };

  const most = close ? NEAR : weapon.range.long;
  const to = deed.metres === null ? (aim ?? target?.space) : null;
  const walled = world.ground && actor.space && to && !lineOfEffect(world.ground, actor.space, to);
  if (metres !== null && metres > most) {
    return { base, scatterDice, bar: text("D6.Objection.outOfReach", { metres, most }) };
  }
  const covered = walled || deed.cover === "full";
  return { base, scatterDice, bar: covered ? text("D6.Objection.fullCover") : null };
}

export function givenDifficulty(value: number): Modifier {
  return { id: "base", label: text("BB.SetByHand"), value };
}

export function difficultyLine(terms: Modifier[]): CodeRoll {
  const sum = stack(terms, { addingTypes: [] });
  return { ...note(text("D6.Line.difficulty")), ...sum };
}

/** A roll must reach its difficulty, and with under 1D there was no roll. */
export function succeeds(roll: CodeRoll, difficulty: number): boolean {
  return !!roll.dice?.length && roll.total >= difficulty;
}

function bandAt({ range }: Weapon, metres: number | null): keyof typeof BANDS {
  if (metres === null) return "short";
  if (metres < POINT_BLANK_UNDER) return "pointBlank";
  if (metres <= range.short) return "short";
  return metres <= range.medium ? "medium" : "long";
}
