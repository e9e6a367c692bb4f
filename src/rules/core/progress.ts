import * as v from "valibot";
import { intentSchema } from "./intent.ts";
import { cardButtonSchema, lineSchema, verdictSchema } from "./lines.ts";
import { textSchema } from "./text.ts";

/** Only its ruleset can read a step, and does so just before running it. */
const stepsSchema = v.array(v.looseObject({ type: v.string() }));

const offerSchema = v.object({
  kind: v.string(),
  to: v.string(),
  prompt: textSchema,
  options: v.array(
    v.object({
      id: v.string(),
      label: textSchema,
      steps: stepsSchema,
      tick: v.optional(v.boolean()),
    }),
  ),
});

const sectionSchema = v.object({
  path: v.string(),
  about: v.nullable(
    v.object({ ref: v.string(), name: v.string(), img: v.string(), hidden: v.boolean() }),
  ),
});
export type Section = v.InferOutput<typeof sectionSchema>;

/** A step that has run. Its path is its place in the action, such as `/0/strike/damage`. */
const entrySchema = v.object({
  path: v.string(),
  /** The path of the section of the card that it belongs in. */
  section: v.string(),
  lines: v.array(lineSchema),
  verdict: v.optional(verdictSchema),
  buttons: v.optional(v.array(cardButtonSchema)),
  offer: v.optional(offerSchema),
  branches: v.optional(v.array(v.object({ ...sectionSchema.entries, steps: stepsSchema }))),
  next: v.optional(stepsSchema),
  halts: v.optional(v.boolean()),
});
export type Entry = v.InferOutput<typeof entrySchema>;

/** An action part of the way through, as plain data that survives a reload. */
export const progressSchema = v.object({
  intent: intentSchema,
  rolls: v.array(v.object({ key: v.string(), faces: v.array(v.number()) })),
  answers: v.array(
    v.object({ path: v.string(), option: v.string(), unasked: v.optional(v.boolean()) }),
  ),
  log: v.array(entrySchema),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export type OpenOffer = v.InferOutput<typeof offerSchema> & { path: string };

/** An answer names one option, or several ticks with commas between. Any other takes none. */
export function optionsTaken(
  { options }: v.InferOutput<typeof offerSchema>,
  answer = "",
): OpenOffer["options"] {
  const ids = answer.split(",");
  const taken = options.filter(({ id, tick }) => ids.includes(id) && (tick || ids.length === 1));
  return taken.length === ids.length ? taken : [];
}

export function openOffers({ log, answers }: Progress): OpenOffer[] {
  return log.flatMap(({ path, offer }) =>
    offer && !answers.some((answer) => answer.path === path) ? [{ ...offer, path }] : [],
  );
}
