import { refOf } from "../data/refs.ts";
import type { Change } from "../rules/core/changes.ts";
import type { Choices } from "../rules/core/intent.ts";
import { planAction } from "../rules/core/plans.ts";
import { isUpToDate } from "./format-guard.ts";
import { announceAction, modulesAllow } from "./hooks.ts";
import { intentFor, postOnceDecided } from "./perform.ts";
import { owns } from "./permissions.ts";
import { rulesetFor } from "./plans.ts";
import { applyHandEdit, editsOf, type HandEdit } from "./referee/edits.ts";
import { requestEdit } from "./requests.ts";
import { SerialQueue } from "./serial-queue.ts";
import { snapshot, venueOf } from "./snapshot.ts";

/** Hand edits wait their turn, so that quick ones all count. */
export const handEdits = new SerialQueue();

/**
 * An owner's own edit, seen through by the rules but with no card. One that turns out to reach someone
 * else's actor needs a card after all, and so does one that the rules object to.
 */
export async function editByHand(
  actor: Actor.Implementation,
  action: string,
  using: string,
  choices: Choices = {},
  targets: Actor.Implementation[] = [],
): Promise<void> {
  const intent = intentFor(actor, action, { using, choices, targets });
  const needsCard = await handEdits.run(async () => {
    const [ruleset, venue] = [rulesetFor(intent), venueOf(actor)];
    const { violations = [] } = planAction(ruleset, snapshot(ruleset, venue), intent);
    const edits = await editsOf(intent, venue, game.user);
    if (violations.length > 0 || !edits.every((edit) => owns(game.user, edit.actor))) return true;
    if (!modulesAllow(intent)) return false;
    if (edits.length > 0) await send(actor, intent);
    announceAction(intent, null);
    return false;
  });
  if (needsCard) await postOnceDecided([intent]);
}

/** Changes amounts that a card may be changing at the same time, such as credits. */
export function changeByHand(actor: Actor.Implementation, changes: Change[]): Promise<void> {
  return send(actor, { actor: refOf(actor), item: null, changes });
}

function send(actor: Actor.Implementation, edit: HandEdit["edit"]): Promise<void> {
  const request = { id: foundry.utils.randomID(), venue: venueOf(actor), edit };
  // The referee does nothing until the world is upgraded, and the write itself says so.
  return isUpToDate() ? requestEdit(request) : applyHandEdit(request, game.user);
}
