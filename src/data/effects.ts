import { changesOf } from "../host/effects.ts";
import { type Bonus, type BonusKeys, readBonus } from "../rules/core/bonuses.ts";
import { orUserError, UserError } from "../rules/core/text.ts";

/** Each of an effect's changes that is meant for the rules: as a bonus, or as why it cannot be one. */
export function readEffect(
  keys: BonusKeys,
  effect: ActiveEffect.Implementation,
): (Bonus | UserError)[] {
  return changesOf(effect).flatMap((change, index): (Bonus | UserError)[] => {
    const read = orUserError(() => readBonus(keys, change));
    if (read instanceof UserError) return [read];
    // Copies of an item have effects with the same id.
    const id = `effect-${effect.parent?.id}-${effect.id}-${index}`;
    return read ? [{ id, name: effect.name, ...read }] : [];
  });
}

/** Whether it is on an item that is not in use. */
export function isStowed({ parent }: ActiveEffect.Implementation): boolean {
  return (
    parent instanceof Item && foundry.utils.getProperty(parent._source, "system.equipped") === false
  );
}

export function bonusesOn(keys: BonusKeys, actor: Actor.Implementation): Bonus[] {
  return actor.appliedEffects
    .filter((effect) => !isStowed(effect))
    .flatMap((effect) => readEffect(keys, effect))
    .filter((each): each is Bonus => !(each instanceof UserError));
}
