import { CreatureModel } from "../../../data/saga/creature-model.ts";
import { matchesHistory } from "../../../rules/saga/model/class-levels.ts";

/** The owner of a class whose levels the builder keeps count of. Null for any other item. */
export function builtOwnerOf({ id, actor }: Item.Implementation): Actor.Implementation | null {
  const model = actor?.system;
  if (!(model instanceof CreatureModel)) return null;
  const { stored, gear } = model;
  const isClass = gear.some((item) => item.id === id && item.type === "class");
  return isClass && stored.history.length > 0 && matchesHistory(stored, gear) ? model.parent : null;
}
