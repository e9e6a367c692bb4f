import { isPreview, receiptsOf, type Act } from "../rules/core/history/act.ts";
import { offersMade } from "../rules/core/progress.ts";
import { withHiddenNames } from "../rules/core/secrets.ts";
import { owns } from "./permissions.ts";

/** The words with no name in them that this user must not learn. */
export function withoutHiddenNames(words: string): string {
  return withHiddenNames(words, (name) => {
    const knows = game.user.isGM || game.actors.some((each) => each.isOwner && each.name === name);
    return knows ? name : game.i18n.localize("BB.Unseen");
  });
}

/** Whether someone else's action has done anything to this user's characters, or asks anything of them. */
export function concernsUser(act: Act): boolean {
  if (isPreview(act) || act.status === "undone") return false;
  const changed = receiptsOf(act).map(({ actor }) => actor);
  const asked = offersMade(act).map(({ to }) => to);
  return [...changed, ...asked].some((ref) => ref !== act.intent.actor && owns(game.user, ref));
}
