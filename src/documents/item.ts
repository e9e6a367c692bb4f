import { offeredTypes } from "../data/chosen-ruleset.ts";
import { systemPath } from "../host/system.ts";
import type { Card } from "../play/cards.ts";
import { perform, type ActionOptions } from "../play/perform.ts";
import { reporting } from "../play/report.ts";
import { Problem } from "../rules/core/text.ts";

export class BladeItem<out S extends Item.SubType = Item.SubType> extends Item<S> {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, { ...offeredTypes(this.TYPES), ...options });
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: systemPath(`icons/default/${data?.type ?? "equipment"}.svg`) };
  }

  /** Attacks with this weapon. Resolves to the card, or to null if the attack did not happen. */
  attack(options: Omit<ActionOptions, "using"> = {}): Promise<Card | null> {
    return reporting(() => {
      if (!this.actor) throw new Problem("BB.Problem.unowned", { name: this.name });
      return perform(this.actor, "attack", { ...options, using: this.id ?? "" });
    });
  }
}
