import * as v from "valibot";
import { intentSchema } from "./intent.ts";
import { cardButtonSchema, lineSchema, verdictSchema } from "./lines.ts";
import { textSchema } from "./text.ts";

/** Only its ruleset can read a step, and does so just before running it. */
export const stepsSchema = v.array(v.looseObject({ type: v.string() }));

export const offerSchema = v.object({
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

/** A step that has run. See `paths.ts` for its path. */
const entrySchema = v.object({
  path: v.string(),
  /** The run that it was part of, if not the first. */
  run: v.optional(v.number()),
  /** The actor whom its lines are about, and whether that one was hidden. */
  of: v.optional(v.string()),
  hidden: v.optional(v.boolean()),
  lines: v.array(lineSchema),
  verdict: v.optional(verdictSchema),
  buttons: v.optional(v.array(cardButtonSchema)),
  offer: v.optional(offerSchema),
  branches: v.optional(v.array(v.object({ ...sectionSchema.entries, steps: stepsSchema }))),
  next: v.optional(stepsSchema),
  halts: v.optional(v.boolean()),
  /** The squares where an area landed, as `readSpots` reads them. */
  area: v.optional(v.string()),
});
export type Entry = v.InferOutput<typeof entrySchema>;

const answerSchema = v.object({
  path: v.string(),
  /** The kind of offer that it answers. A correction can put another in the same place. */
  kind: v.string(),
  option: v.string(),
  /** The run that acted on it, or is about to. */
  run: v.number(),
  unasked: v.optional(v.boolean()),
  /** Why the offer no longer applied. The option is then its last, or blank for none. */
  lapsed: v.optional(textSchema),
});
export type Answer = v.InferOutput<typeof answerSchema>;

/** An action part of the way through, as plain data that survives a reload. */
export const progressSchema = v.object({
  intent: intentSchema,
  rolls: v.array(
    v.object({ key: v.string(), by: v.optional(v.string()), faces: v.array(v.number()) }),
  ),
  answers: v.array(answerSchema),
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

export function answerTo(offer: OpenOffer, answers: Answer[]): Answer | undefined {
  return answers.find(
    ({ path, kind, option, lapsed }) =>
      path === offer.path &&
      kind === offer.kind &&
      (lapsed || optionsTaken(offer, option).length > 0),
  );
}

export function withAnswer(answers: Answer[], answer: Answer): Answer[] {
  return [...answers.filter(({ path }) => path !== answer.path), answer];
}

export function offersMade({ log }: Pick<Progress, "log">): OpenOffer[] {
  return log.flatMap(({ path, offer }) => (offer ? [{ ...offer, path }] : []));
}

export function openOffers(progress: Progress): OpenOffer[] {
  return offersMade(progress).filter((offer) => !answerTo(offer, progress.answers));
}

/** The log with only what a card shows, for an action that will not be driven on from it. */
export function withoutSteps(log: Entry[]): Entry[] {
  return log.flatMap((entry): Entry[] => {
    const { lines, verdict, buttons = [], offer, branches = [], area } = entry;
    if (lines.length + buttons.length + branches.length === 0 && !verdict && !offer && !area)
      return [];
    const options = offer?.options.map((option) => ({ ...option, steps: [] })) ?? [];
    return [
      {
        ...entry,
        next: undefined,
        halts: undefined,
        buttons: buttons.length > 0 ? buttons : undefined,
        offer: offer && { ...offer, options },
        branches: entry.branches?.map((branch) => ({ ...branch, steps: [] })),
      },
    ];
  });
}
