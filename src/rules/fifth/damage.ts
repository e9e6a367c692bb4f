import { ActionForm } from "../core/action-form.ts";
import {
  type Dice,
  type Formula,
  parseFormula,
  roll,
  type Rolled,
  type Rolling,
  withFaces,
  writeFormula,
} from "../core/dice.ts";
import type { Ref } from "../core/intent.ts";
import { type CardButton, type Line, rollLine } from "../core/lines.ts";
import type { Modifier, Sum } from "../core/modifiers.ts";
import { total } from "../core/records.ts";
import { text, type Text } from "../core/text.ts";
import type { Attack } from "./derive/attacks.ts";
import type { IncomingDamage } from "./steps/parts.ts";
import { modifier } from "./words.ts";

/** Damage of one type, or healing, that is yet to be rolled. */
export interface Part {
  dice: Dice[];
  bonus: Sum;
  type: string;
}

export function partOf(
  form: ActionForm,
  id: string,
  formulas: Formula[],
  terms: Modifier[],
  type: string,
): Part {
  const dice = gathered(formulas.flatMap((formula) => formula.dice));
  const flat = modifier("formula", total(formulas.map((formula) => formula.flat)));
  const preview = {
    id,
    label: partName(type),
    dice: dice.length > 0 ? writeFormula({ dice, flat: 0 }) : undefined,
  };
  return { dice, type, bonus: form.sum(preview, [flat, ...terms]) };
}

/** 1d8+1d8 is 2d8. */
function gathered(dice: Dice[]): Dice[] {
  return dice.flatMap((one, index) => {
    const isLike = ({ sides, times }: Dice): boolean => sides === one.sides && times === one.times;
    const count = total(dice.filter(isLike).map((each) => each.count));
    return dice.findIndex(isLike) === index ? { ...one, count } : [];
  });
}

export function partName(type: string): Text {
  return type
    ? text("FIFTH.Roll.damageOf", { type: text(`FIFTH.DamageType.${type}`) })
    : text("FIFTH.Roll.healing");
}

/** Dice that the user adds, such as a sneak attack's, are of the weapon's own type. */
export function weaponDamage(
  form: ActionForm,
  { weapon: { system }, dice, damage }: Attack,
): Part[] {
  const added = form.formula("extraDice", { folded: true });
  const extra = system.extraDamage
    ? [partOf(form, "extraDamage", [parseFormula(system.extraDamage)], [], system.extraType)]
    : [];
  return [
    partOf(form, "damage", [parseFormula(dice), added], damage.terms, system.damageType),
    ...extra,
  ];
}

export interface RolledParts {
  parts: IncomingDamage["parts"];
  lines: Line[];
}

/** A critical hit rolls every die twice, and adds the modifiers once. */
export function* rollParts(
  by: Ref,
  parts: Part[],
  { critical = false, maximum = false } = {},
): Rolling<RolledParts> {
  const result: RolledParts = { parts: [], lines: [] };
  for (const [index, { dice, bonus, type }] of parts.entries()) {
    const thrown = dice.map((each) => ({ ...each, count: (critical ? 2 : 1) * each.count }));
    const rolled = maximum
      ? highest(thrown)
      : yield* roll(`part${index}-`, by, { dice: thrown, flat: 0 });
    result.parts.push({ amount: Math.max(0, rolled.total + bonus.total), type });
    result.lines.push(rollLine(by, partName(type), rolled, bonus));
  }
  return result;
}

function highest(thrown: Dice[]): Rolled {
  const faces = thrown.map(({ count, sides }) => Array.from({ length: count }, () => sides));
  return withFaces({ dice: thrown, flat: 0 }, faces);
}

/** For damage that was rolled at nobody, so that the GM can still deal it. */
export function applyButtons(parts: IncomingDamage["parts"]): CardButton[] {
  return parts.flatMap(({ amount, type }) =>
    [false, true].map((half): CardButton => ({
      kind: "applyToSelected",
      label: text(half ? "FIFTH.Button.applyHalf" : "FIFTH.Button.apply", {
        amount,
        type: text(`FIFTH.DamageType.${type}`),
      }),
      action: "takeDamage",
      choices: { amount: String(amount), damageType: type, half },
    })),
  );
}
