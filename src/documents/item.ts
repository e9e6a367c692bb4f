import * as v from "valibot";
import { ActorModel } from "../data/actor-model.ts";
import { offeredTypes } from "../data/chosen-ruleset.ts";
import { ItemModel } from "../data/item-model.ts";
import { openSheet } from "../host/documents.ts";
import { notify } from "../host/localize.ts";
import { systemPath } from "../host/system.ts";
import { usageOf } from "../play/actors.ts";
import type { Card } from "../play/cards.ts";
import { mayWrite } from "../play/format-guard.ts";
import { type ActionOptions, perform } from "../play/perform.ts";
import { reporting } from "../play/report.ts";
import { applyChanges, diff } from "../rules/core/changes.ts";
import { UserError } from "../rules/core/text.ts";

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
    if (!mayBecome(this, this._source.system)) return false;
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
    const system: unknown = this._source.system;
    return (
      mayWrite(this, options, changes.system) &&
      mayBecome(this, applyChanges(system, diff(system, changes.system ?? {}))) &&
      super._preUpdate(changes, options, user)
    );
  }

  protected override async _preDelete(
    ...[options, user]: Parameters<Item["_preDelete"]>
  ): Promise<boolean | void> {
    return mayBecome(this, null) && super._preDelete(options, user);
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
      if (!this.actor) throw new UserError("BB.Problem.unowned", { name: this.name });
      return perform(this.actor, "attack", { ...options, using: this.id ?? "" });
    });
  }
}

/** Whether the owner's ruleset lets an item have this data or, given null, be deleted. It says why not. */
function mayBecome({ id, name, type, actor }: Item.Implementation, system: unknown): boolean {
  const model = actor?.system;
  if (!(model instanceof ActorModel) || !model.ruleset.refusalOfItems) return true;
  const { ruleset, stored, gear } = model;
  const changed = v.safeParse(ruleset.itemSchema, { id: id ?? "", name, img: "", type, system });
  const others = gear.filter((item) => item.id !== id);
  const after = changed.success ? [...others, changed.output] : system ? gear : others;
  const refusal = ruleset.refusalOfItems?.(stored, gear, after);
  if (refusal) notify("warn", refusal);
  return !refusal;
}

/** Undefined for a type that has no keys. */
function keyOn({ system }: { system: object }): unknown {
  return system instanceof ItemModel && "key" in system ? system.key : undefined;
}
