import { drive } from "../rules/core/drive.ts";
import type { Choices } from "../rules/core/intent.ts";
import { withDice } from "./dice.ts";
import { InTurn } from "./in-turn.ts";
import { intentFor } from "./perform.ts";
import { rulesetFor } from "./plans.ts";
import { snapshot, venueOf } from "./snapshot.ts";
import { byDocument, storeAt } from "./stores.ts";

/** Hand edits wait their turn, so that quick ones all count. */
export const handEdits = new InTurn();

/** An owner's own edit, seen through by the rules but with no card and no referee. */
export function editByHand(
  actor: Actor.Implementation,
  action: string,
  using: string,
  choices: Choices = {},
): Promise<void> {
  return handEdits.run(async () => {
    const intent = intentFor(actor, action, { using, choices, targets: [] });
    const ruleset = rulesetFor(intent);
    const start = { intent, rolls: [], answers: [], log: [] };
    const driven = await withDice(
      drive(ruleset, snapshot(ruleset, venueOf(actor)), start),
      [],
      false,
    );
    const documents = byDocument(driven.edits);
    await Promise.all(
      documents.map(
        (all) => storeAt(all[0])?.write(all.flatMap(({ changes }) => changes)) ?? Promise.resolve(),
      ),
    );
  });
}
