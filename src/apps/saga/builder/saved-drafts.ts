import * as v from "valibot";
import { SYSTEM_ID } from "../../../host/system.ts";
import { draftSchema } from "../../../rules/saga/building/draft.ts";
import { STAGES } from "../../../rules/saga/building/stages.ts";

const savedDraftSchema = v.object({
  level: v.number(),
  stage: v.picklist(STAGES.values),
  draft: draftSchema,
  /** As Foundry writes them, so that a reload hides no reroll. */
  rolls: v.array(v.string()),
  /** What has been typed under "Not listed" at each step, by the names of its controls. */
  unlisted: v.record(v.string(), v.record(v.string(), v.string())),
});
export type SavedDraft = v.InferOutput<typeof savedDraftSchema>;

/** They are kept in the browser, which several worlds and users may share. */
function keyFor({ uuid }: Actor.Implementation): string {
  return `${game.user.id} ${uuid}`;
}

export function savedDraftOf(actor: Actor.Implementation): SavedDraft | null {
  const saved = game.settings.get(SYSTEM_ID, "builderDrafts")[keyFor(actor)];
  return v.is(savedDraftSchema, saved) ? v.parse(savedDraftSchema, saved) : null;
}

/** Given null, it forgets the actor's draft. */
export async function saveDraft(
  actor: Actor.Implementation,
  draft: SavedDraft | null,
): Promise<void> {
  const key = keyFor(actor);
  const all = Object.entries(game.settings.get(SYSTEM_ID, "builderDrafts"));
  const others = Object.fromEntries(all.filter(([each]) => each !== key));
  await game.settings.set(SYSTEM_ID, "builderDrafts", draft ? { ...others, [key]: draft } : others);
}
