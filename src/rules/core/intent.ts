import * as v from "valibot";

/** Names an actor: its UUID or, for an unlinked token's actor, the token's. */
export type Ref = string;

const MOST_TARGETS = 200;

export const choicesSchema = v.record(
  v.string(),
  v.union([v.pipe(v.string(), v.maxLength(2000)), v.number(), v.boolean(), v.null()]),
);
export type Choices = v.InferOutput<typeof choicesSchema>;

export const targetSchema = v.object({ ref: v.string(), choices: choicesSchema });
export type Target = v.InferOutput<typeof targetSchema>;

/** What a user asked for: who does what to whom, and how the dialog's switches stood. */
export const intentSchema = v.object({
  action: v.string(),
  actor: v.string(),
  /** What the action is done with: an item's id, or the name of a skill or a condition. */
  using: v.string(),
  choices: choicesSchema,
  targets: v.pipe(v.array(targetSchema), v.maxLength(MOST_TARGETS)),
});
export type Intent = v.InferOutput<typeof intentSchema>;

/** The choice that is set on an intent once one of its card's own buttons has changed it. */
export const AMENDED = "amended";

/** Each of the targets once, however often it was picked. */
export function distinctTargets({ targets }: Intent): Target[] {
  return targets.filter(
    ({ ref }, index) => targets.findIndex((each) => each.ref === ref) === index,
  );
}
