import { CreatureModel } from "../../../data/saga/creature-model.ts";
import { handEdits } from "../../../play/by-hand.ts";
import { tradeItems, updateDocument } from "../../../play/writes.ts";
import { type Change, diff } from "../../../rules/core/changes.ts";
import { gaining, losing } from "../../../rules/core/inventory.ts";
import { Problem } from "../../../rules/core/text.ts";
import type { Character } from "../../../rules/saga/building/character.ts";
import type { SagaItem } from "../../../rules/saga/items.ts";

function creatureModelOf(actor: Actor.Implementation): CreatureModel {
  if (actor.system instanceof CreatureModel) return actor.system;
  throw new Problem("BB.Problem.foreignActor", { name: actor.name });
}

export function characterOf(actor: Actor.Implementation): Character {
  const { stored, gear } = creatureModelOf(actor);
  // What an Active Effect lends meets no prerequisite.
  return { creature: { ...stored, activeEffects: undefined }, items: gear };
}

/** Changes a character, working from its data as it is when the change's turn comes. */
export function changeCharacter(
  actor: Actor.Implementation,
  change: (character: Character) => Character,
): Promise<void> {
  return handEdits.run(async () => {
    const before = characterOf(actor);
    const after = change(before);
    const twinOf = ({ id }: SagaItem, { items }: Character): SagaItem | undefined =>
      items.find((item) => item.id === id);

    await tradeItems(actor, [
      ...before.items.filter((item) => !twinOf(item, after)).map(losing),
      ...after.items.filter((item) => !twinOf(item, before)).map(gaining),
    ]);
    for (const item of after.items) {
      const [old, document] = [twinOf(item, before), actor.items.get(item.id)];
      const changes = old ? diff(old.system, item.system) : [];
      if (document && changes.length > 0) await updateDocument(document, byPath(changes));
    }
    const changes = diff(before.creature, after.creature);
    // The stored maximum may be older than the derived one, and counts again once the history is gone.
    if (changes.length > 0)
      await updateDocument(actor, {
        ...byPath(changes),
        ...byPath(diff({}, after.creature.hp, ["hp"])),
      });
  });
}

function byPath(changes: Change[]): Record<string, unknown> {
  return Object.fromEntries(changes.map(({ path, after }) => [`system.${path.join(".")}`, after]));
}
