import { offeredTypes } from "../data/chosen-ruleset.ts";
import { ItemModel } from "../data/item-model.ts";
import { openSheet } from "../host/documents.ts";
import { systemPath } from "../host/system.ts";
import { usageOf } from "../play/actors.ts";
import type { Card } from "../play/cards.ts";
import { type ActionOptions, perform } from "../play/perform.ts";
import { reporting } from "../play/report.ts";
import { Problem } from "../rules/core/text.ts";
import { mayWrite } from "../play/upgrade/guard.ts";

export class BladeItem<out S extends Item.SubType = Item.SubType> extends Item<S> {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, { ...offeredTypes(this.TYPES), ...options });
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: systemPath(`icons/default/${data?.type ?? "equipment"}.svg`) };
  }

  /** Items know one another by key, so one that is made or duplicated in the world gets its own. */
  protected override async _preCreate(
    ...[data, options, user]: Parameters<Item["_preCreate"]>
  ): Promise<boolean | void> {
    if (!mayWrite(this, options) || (await super._preCreate(data, options, user)) === false)
      return false;
    const key = keyOn(this);
    if (key === undefined || this.parent) return;
    const isCopy = this.pack
      ? this._source._stats.duplicateSource?.startsWith(`Compendium.${this.pack}.`)
      : game.items.some((other) => other.type === this.type && keyOn(other) === key);
    if (!key || isCopy) this.updateSource({ system: { key: foundry.utils.randomID() } });
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Item["_preUpdate"]>
  ): Promise<boolean | void> {
    return mayWrite(this, options, changes.system) && super._preUpdate(changes, options, user);
  }

  override getRollData(): Record<string, unknown> {
    return { ...this.actor?.getRollData(), item: this.toObject().system };
  }

  /** Does with it what its button on the sheet does. One that has no use opens its sheet, and gives null. */
  async use(options: Omit<ActionOptions, "using"> = {}): Promise<Card | null> {
    const usage = usageOf(this);
    if (usage && this.actor)
      return this.actor.act(usage.action, { ...options, using: usage.using });
    await openSheet(this);
    return null;
  }

  /** Attacks with this weapon. Resolves to the card, or to null if the attack did not happen. */
  attack(options: Omit<ActionOptions, "using"> = {}): Promise<Card | null> {
    return reporting(() => {
      if (!this.actor) throw new Problem("BB.Problem.unowned", { name: this.name });
      return perform(this.actor, "attack", { ...options, using: this.id ?? "" });
    });
  }
}

/** Undefined for a type that has no keys. */
function keyOn({ system }: { system: object }): unknown {
  return system instanceof ItemModel && "key" in system ? system.key : undefined;
}
