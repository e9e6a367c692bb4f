import { drive, planAction } from "../rules/core/drive.ts";
import type { Choices } from "../rules/core/intent.ts";
import { withDice } from "./dice.ts";
import { announceAction, modulesAllow, writeChanges } from "./hooks.ts";
import { InTurn } from "./in-turn.ts";
import { intentFor, post } from "./perform.ts";
import { owns, requireAuthority } from "./permissions.ts";
import { rulesetFor } from "./plans.ts";
import { snapshot, venueOf } from "./snapshot.ts";
import { byDocument, storeAt } from "./stores.ts";

/** Hand edits wait their turn, so that quick ones all count. */
export const handEdits = new InTurn();

/**
 * An owner's own edit, seen through by the rules but with no card and no referee. One that turns
 * out to reach someone else's actor needs both after all.
 */
export function editByHand(
  actor: Actor.Implementation,
  action: string,
  using: string,
  choices: Choices = {},
  targets: Actor.Implementation[] = [],
): Promise<void> {
  return handEdits.run(async () => {
    const intent = intentFor(actor, action, { using, choices, targets });
    const ruleset = rulesetFor(intent);
    const world = snapshot(ruleset, venueOf(actor));
    const plan = planAction(ruleset, world, intent);
    requireAuthority(game.user, ruleset, intent, plan);
    const driven = await withDice(
      drive(ruleset, world, { intent, rolls: [], answers: [], log: [] }),
      [],
      false,
    );
    // So does one that the rules object to, since only a card can say so.
    if (plan.objections?.length || !driven.edits.every((edit) => owns(game.user, edit.actor)))
      return void (await post([intent]));

    if (!modulesAllow(intent)) return;
    await Promise.all(
      byDocument(driven.edits).flatMap((all) => {
        const store = storeAt(all[0]);
        return store
          ? writeChanges(
              store,
              all.flatMap(({ changes }) => changes),
            )
          : [];
      }),
    );
    announceAction(intent, null);
  });
}
