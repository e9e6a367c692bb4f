import * as v from "valibot";
import type { Ruleset, RulesetTypes } from "../rules/core/ruleset.ts";
import type { Field } from "../rules/core/schema.ts";
import type { DataSchema } from "./fields.ts";
import { ItemModel } from "./item-model.ts";
import { rulingsFor } from "./settings.ts";

/** An actor's stored data, and what its ruleset derives from it. */
export abstract class ActorModel<T extends RulesetTypes = RulesetTypes> extends foundry.abstract
  .TypeDataModel<DataSchema, Actor.Implementation> {
  /** The stored data as the rules read it. */
  declare stored: T["source"];
  /** The actor's items that belong to its ruleset. */
  declare gear: T["item"][];
  declare stats: T["stats"];

  abstract get ruleset(): Ruleset<T>;
  abstract get layout(): Field<T["source"]>;

  override prepareDerivedData(): void {
    const { ruleset } = this;
    this.stored = v.parse(this.layout, this._source);
    this.gear = this.parent.items.contents.flatMap(({ id, name, img, type, system }) =>
      system instanceof ItemModel && system.ruleset === ruleset
        ? [v.parse(ruleset.itemSchema, { id, name, img: img ?? "", type, system: system._source })]
        : [],
    );
    this.stats = ruleset.derive(this.stored, this.gear, rulingsFor(ruleset));
    this.stored = ruleset.withMaximums?.(this.stored, this.stats) ?? this.stored;
    // Token bars read the model's own fields.
    const pools = Object.entries(this.stored).filter(([name]) => ruleset.pools.includes(name));
    Object.assign(this, structuredClone(Object.fromEntries(pools)));
  }
}
