import * as v from "valibot";
import { sceneContextSchema } from "../../data/card.ts";
import type { Edit } from "../../rules/core/draft.ts";
import { drive } from "../../rules/core/drive.ts";
import { receiptSchema } from "../../rules/core/history/act.ts";
import { type Intent, intentSchema } from "../../rules/core/intent.ts";
import { planAction } from "../../rules/core/plans.ts";
import { UserError } from "../../rules/core/text.ts";
import { withDice } from "../dice.ts";
import { owns, requireAuthority } from "../permissions.ts";
import { rulesetFor } from "../plans.ts";
import { iconWork } from "../serial-queue.ts";
import { type SceneContext, snapshot } from "../snapshot.ts";
import { enter } from "./ledger.ts";

/** An owner's own edit, which needs no card: an action for the rules to see through, or plain changes. */
export const handEditSchema = v.object({
  id: v.string(),
  venue: sceneContextSchema,
  edit: v.union([intentSchema, receiptSchema]),
});
export type HandEdit = v.InferOutput<typeof handEditSchema>;

/** What an action would change, in the world as it is now. */
export async function editsOf(
  intent: Intent,
  venue: SceneContext,
  user: User.Implementation,
): Promise<Edit[]> {
  const ruleset = rulesetFor(intent);
  const world = snapshot(ruleset, venue);
  requireAuthority(user, ruleset, intent, planAction(ruleset, world, intent));
  const start = { intent, rolls: [], answers: [], log: [] };
  return (await withDice(drive(ruleset, world, start), [], false)).edits;
}

export async function applyHandEdit(
  { id, venue, edit }: HandEdit,
  user: User.Implementation,
): Promise<void> {
  const edits = "action" in edit ? await editsOf(edit, venue, user) : [edit];
  if (!edits.every(({ actor }) => owns(user, actor))) throw new UserError("BB.Problem.gmOnly");
  await enter(
    id,
    edits.map((each) => ({ ...each, scene: venue.scene })),
  );
  // Whoever asked looks at the token's icons next.
  await iconWork.run(() => Promise.resolve());
}
