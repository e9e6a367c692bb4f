import { CreatureModel } from "../../../data/saga/creature-model.ts";
import { handEdits } from "../../../play/by-hand.ts";
import { finishWrites, updateWithItems } from "../../../play/unfinished.ts";
import { type Change, diff } from "../../../rules/core/changes.ts";
import { gaining, losing } from "../../../rules/core/inventory.ts";
import { UserError } from "../../../rules/core/text.ts";
import type { Character } from "../../../rules/saga/building/character.ts";
import type { SagaItem } from "../../../rules/saga/model/items.ts";

function creatureModelOf(actor: Actor.Implementation): CreatureModel {
  if (actor.system instanceof CreatureModel) return actor.system;
  throw new UserError("BB.Problem.foreignActor", { name: actor.name });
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
    await finishWrites(actor);
    const before = characterOf(actor);
    const after = change(before);
    const twinOf = ({ id }: SagaItem, { items }: Character): SagaItem | undefined =>
      items.find((item) => item.id === id);

    const trades = [
      ...before.items.filter((item) => !twinOf(item, after)).map(losing),
      ...after.items.filter((item) => !twinOf(item, before)).map(gaining),
    ];
    const updates = after.items.flatMap((item) => {
      const changes = diff(twinOf(item, before)?.system ?? item.system, item.system);
      return changes.length > 0 ? { id: item.id, values: byPath(changes) } : [];
    });
    const changes = diff(before.creature, after.creature);
    // The stored maximum may be older than the derived one, and counts again once the history is gone.
    const hitPoints = changes.length > 0 ? diff({}, after.creature.hp, ["hp"]) : [];
    await updateWithItems(actor, byPath([...changes, ...hitPoints]), { trades, updates });
  });
}

function byPath(changes: Change[]): Record<string, unknown> {
  return Object.fromEntries(changes.map(({ path, after }) => [`system.${path.join(".")}`, after]));
}
