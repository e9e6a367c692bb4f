import { ownedOf } from "../data/actor-model.ts";
import { ItemModel } from "../data/item-model.ts";
import { withRules } from "../data/loading.ts";
import { nameOf } from "../data/refs.ts";
import { notify } from "../host/localize.ts";
import { diff } from "../rules/core/changes.ts";
import { quantityOf, withQuantity } from "../rules/core/inventory.ts";
import { lacksHandsFor, stackFor, suitsUnder } from "../rules/core/party/gear.ts";
import { text, UserError } from "../rules/core/text.ts";
import { modelOf } from "./actors.ts";
import { handEdits } from "./by-hand.ts";
import { updateDocument, write } from "./writes.ts";

/** Gives an actor a copy of an item. It joins a stack of its kind, or is stowed if no hand is free. */
export function receiveCopy(
  actor: Actor.Implementation,
  document: Item.Implementation,
): Promise<void> {
  return handEdits.run(async () => {
    const { rules: ruleset, stored, gear } = modelOf(actor);
    const item = ownedOf(document, ruleset);
    if (!item) throw new UserError("BB.Problem.foreignItem", { name: document.name });

    const stack = stackFor(ruleset.party, gear, item);
    const own = stack && actor.items.get(stack.id)?.system;
    if (stack && own instanceof ItemModel) {
      const grown = withQuantity(stack, quantityOf(stack) + quantityOf(item));
      return write(own, diff(stack.system, grown.system));
    }
    const data = document.toObject();
    if (lacksHandsFor(ruleset.party, { system: stored, items: gear }, item)) {
      Object.assign(data.system, { equipped: false });
      notify("info", text("BB.Party.stowed", { name: nameOf(actor), item: item.name }));
    }
    await actor.createEmbeddedDocuments("Item", [data]);
  });
}

/** Takes off any other suit, if this item is one that is being worn. */
export function wearOnly(actor: Actor.Implementation, id: string): Promise<void> {
  return handEdits.run(async () => {
    const { rules, gear } = await withRules(() => modelOf(actor));
    for (const suit of suitsUnder(rules.party, gear, id)) {
      const document = actor.items.get(suit.id);
      if (document) await updateDocument(document, { "system.equipped": false });
      notify("info", text("BB.Party.takenOff", { name: nameOf(actor), item: suit.name }));
    }
  });
}
