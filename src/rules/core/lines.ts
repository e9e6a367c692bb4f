import * as v from "valibot";
import { dieSchema, type Rolled } from "./dice.ts";
import { choicesSchema, type Ref } from "./intent.ts";
import { termSchema, type Sum } from "./modifiers.ts";
import { textSchema, type Text } from "./text.ts";

const toneSchema = v.picklist(["plain", "success", "critical", "failure", "harm", "warning"]);
export type Tone = v.InferOutput<typeof toneSchema>;

/** One line of a card. */
export const lineSchema = v.object({
  text: textSchema,
  tone: toneSchema,
  /** A number with its making: the dice, if any, and every modifier. */
  total: v.optional(v.number()),
  dice: v.optional(v.array(dieSchema)),
  terms: v.optional(v.array(termSchema)),
  /** The actor whose numbers the modifiers give away. */
  termsOf: v.optional(v.string()),
  /** The actor whose numbers the whole line gives away, and what others read in its place. */
  secret: v.optional(v.object({ of: v.string(), instead: v.optional(textSchema) })),
});
export type Line = v.InferOutput<typeof lineSchema>;

export const verdictSchema = v.object({
  text: textSchema,
  tone: toneSchema,
  /** Of an attack roll: whether it hit. */
  hit: v.optional(v.boolean()),
});
export type Verdict = v.InferOutput<typeof verdictSchema>;

/** A button that a step leaves on its card. */
export const cardButtonSchema = v.variant("kind", [
  /** Starts an action for each token that the user has selected. */
  v.object({
    kind: v.literal("applyToSelected"),
    label: textSchema,
    action: v.string(),
    choices: choicesSchema,
  }),
  /**
   * Corrects the card: the same dice, with these choices made for one target or, with none named,
   * for the whole action. It is the GM's button, and the owners' too of the actor `by`.
   */
  v.object({
    kind: v.literal("amend"),
    label: textSchema,
    choices: choicesSchema,
    target: v.optional(v.number()),
    by: v.optional(v.string()),
  }),
]);
export type CardButton = v.InferOutput<typeof cardButtonSchema>;

export function note(text: Text, tone: Tone = "plain"): Line {
  return { text, tone };
}

export function secretNote(of: Ref, text: Text, instead?: Text, tone: Tone = "plain"): Line {
  return { text, tone, secret: { of, instead } };
}

function cardTerms({ terms }: Sum): NonNullable<Line["terms"]> {
  return terms.map(({ id, label, value, shown, omitted }) => ({
    id,
    label,
    value,
    shown,
    omitted,
  }));
}

export function rollLine(by: Ref, text: Text, rolled: Rolled, sum: Sum): Line {
  const total = rolled.total + sum.total;
  const terms = [...(rolled.terms ?? []), ...cardTerms(sum)];
  return { text, tone: "plain", total, dice: rolled.dice, terms, termsOf: by };
}

/** A number to beat, such as a defense. */
export function secretSum(of: Ref, text: Text, sum: Sum): Line {
  return { text, tone: "plain", total: sum.total, terms: cardTerms(sum), secret: { of } };
}
