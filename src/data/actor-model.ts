import * as v from "valibot";
import { type Body, isLinked, statsInCompany } from "../rules/core/crew-links.ts";
import type { Ref } from "../rules/core/intent.ts";
import type { ItemState, Ruleset, RulesetModel, RulesetTypes } from "../rules/core/ruleset.ts";
import type { Field } from "../rules/core/schema.ts";
import { asHidden } from "../rules/core/secrets.ts";
import { bonusesOn } from "./effects.ts";
import type { DataSchema } from "./fields.ts";
import { ItemModel } from "./item-model.ts";
import { rulesOf, startLoading } from "./loading.ts";
import { migrated } from "./migrations/migrate.ts";
import { actorAt, nameOf, refOf, tokenOf } from "./refs.ts";
import { rulingsFor } from "./settings.ts";

/** An actor's stored data, and what its ruleset derives from it. */
export abstract class ActorModel<T extends RulesetTypes = RulesetTypes> extends foundry.abstract
  .TypeDataModel<DataSchema, Actor.Implementation> {
  /** The stored data as the rules read it. */
  declare stored: T["source"];
  /** The actor's items that belong to its ruleset. */
  declare gear: T["item"][];
  /** As far as they follow from this actor alone. */
  declare ownStats: T["stats"];

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return migrated("Actor", super.migrateData(source));
  }

  abstract get ruleset(): RulesetModel<T>;
  abstract get layout(): Field<T["source"]>;

  get rules(): Ruleset {
    return rulesOf(this.ruleset);
  }

  /** With what its vehicle or its crew adds. Other actors may be read only once all are prepared. */
  get stats(): T["stats"] {
    const { ruleset } = this;
    if (!isLinked(ruleset, this.stored)) return this.ownStats;
    const find = (ref: Ref): Body | null => {
      const model = actorAt(ref)?.system;
      return model instanceof ActorModel && model.ruleset === ruleset ? bodyOf(model) : null;
    };
    return statsInCompany(ruleset, bodyOf(this), find, () => rulingsFor(ruleset));
  }

  /** Stored data with the bonuses of the actor's Active Effects. */
  withEffects(source: T["source"]): T["source"] {
    const activeEffects = bonusesOn(this.ruleset.bonusKeys, this.parent);
    return activeEffects.length > 0 ? { ...source, activeEffects } : source;
  }

  override prepareDerivedData(): void {
    const { ruleset } = this;
    startLoading(ruleset.id);
    this.stored = this.withEffects(v.parse(this.layout, this._source));
    const items = this.parent.items.contents.sort((a, b) => placeOf(a) - placeOf(b));
    this.gear = items.flatMap((item) => ownedOf(item, ruleset) ?? []);
    this.ownStats = ruleset.derive(this.stored, this.gear, rulingsFor(ruleset));
    this.stored = ruleset.withMaximums?.(this.stored, this.ownStats) ?? this.stored;
    // Token bars read the model's own fields.
    const pools = Object.entries(this.stored).filter(([name]) => ruleset.pools.includes(name));
    Object.assign(this, structuredClone(Object.fromEntries(pools)));
  }
}

/** An item as a ruleset reads it. Null if it belongs to another. */
export function ownedOf<T extends RulesetTypes>(
  item: Item.Implementation,
  ruleset: RulesetModel<T>,
): T["item"] | null {
  const { id, name, img, type, system } = item;
  if (!(system instanceof ItemModel) || system.ruleset.id !== ruleset.id) return null;
  const owned = { id: id ?? "", name, img: img ?? "", type, system: system._source };
  return v.parse(ruleset.itemSchema, { ...owned, ...extrasOf(item) });
}

/** Where a user has dragged it to in its list. One that has never been placed comes last. */
export function placeOf(item: Item.Implementation | undefined): number {
  return item?.sort || Number.MAX_SAFE_INTEGER;
}

function bodyOf({ parent, stored, gear, ownStats }: ActorModel): Body {
  // A vehicle's terms name its crew, so a hidden one's name is marked here too.
  const named = { name: nameOf(parent), hidden: false };
  const { name } = tokenOf(parent)?.hidden ? asHidden(named) : named;
  return { ref: refOf(parent), name, system: stored, items: gear, stats: ownStats };
}

/** What else must go with an item when it changes hands. */
function extrasOf({
  _source: { flags, effects = [], _stats },
}: Item.Implementation): Pick<ItemState, "extras"> {
  const compendiumSource = _stats.compendiumSource;
  const extras = {
    ...(Object.keys(flags).length > 0 && { flags }),
    ...(effects.length > 0 && { effects }),
    ...(compendiumSource && { _stats: { compendiumSource } }),
  };
  return Object.keys(extras).length > 0 ? { extras: structuredClone(extras) } : {};
}
