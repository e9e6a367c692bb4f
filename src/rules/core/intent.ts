import * as v from "valibot";
import { UserError } from "./text.ts";

/** Names an actor: its UUID or, for an unlinked token's actor, the token's. */
export type Ref = string;
export const refSchema = v.string();

const MOST_TARGETS = 200;
const LONGEST_CHOICE = 2000;

const choiceSchema = v.union([
  v.pipe(v.string(), v.maxLength(LONGEST_CHOICE)),
  v.pipe(v.number(), v.finite()),
  v.boolean(),
  v.null(),
]);
export const choicesSchema = v.record(v.string(), choiceSchema);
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

/** The choice that says an area's victims are just the targets, even if there are none. */
export const CHOSEN_TARGETS = "chosenTargets";

/** Whether it is for the map to say whom an area catches. */
export function leavesTargetsToMap({
  targets,
  choices,
}: Pick<Intent, "targets" | "choices">): boolean {
  return targets.length === 0 && choices[CHOSEN_TARGETS] !== true;
}

/** Refuses an intent that no card could hold. */
export function requireWithinLimits(intent: Intent): void {
  if (intent.targets.length > MOST_TARGETS)
    throw new UserError("BB.Problem.tooManyTargets", { most: MOST_TARGETS });
  for (const choices of [intent.choices, ...intent.targets.map((target) => target.choices)]) {
    const [id] = Object.entries(choices).find(([, value]) => !v.is(choiceSchema, value)) ?? [];
    if (id !== undefined) throw new UserError("BB.Problem.badChoice", { id, most: LONGEST_CHOICE });
  }
  if (!v.is(intentSchema, intent)) throw new UserError("BB.Problem.badIntent");
}

/** Each of the targets once, however often it was picked. */
export function distinctTargets({ targets }: Intent): Target[] {
  return targets.filter(
    ({ ref }, index) => targets.findIndex((each) => each.ref === ref) === index,
  );
}
