import * as v from "valibot";
import { type Text, verbatim } from "../../core/text.ts";
import { copiesOf, type Limit, limitOf, usesLeft } from "../combat/limits.ts";
import type { Activation } from "../model/activation.ts";
import { labelOf } from "../model/choice.ts";
import { amountOf, scaleOf } from "../model/derive/effects.ts";
import type { Stats } from "../model/derive/index.ts";
import { ITEM_TYPES, type ItemWithEffects } from "../model/items.ts";
import type { Trigger } from "../model/trigger.ts";
import type { SagaActor } from "../model/types.ts";

/** One thing that a creature can do with a button. Copies of an item share it. */
export interface Feature {
  /** What the action `useFeature` knows it by. */
  using: string;
  item: ItemWithEffects;
  activation: Activation;
  name: string;
  label: Text;
  /** How many copies of the item there are. */
  picks: number;
  limit: Limit;
  /** Its uses, or its item's charges if those are fewer. Both are Infinity if it has no limit. */
  left: number;
  most: number;
}

type Owner = Pick<SagaActor, "system" | "items" | "stats">;

export function featuresOf(owner: Owner): Feature[] {
  const all = allFeatures(owner);
  return all.filter((each) => each === all.find(({ limit }) => limit.what === each.limit.what));
}

export function findFeature(owner: Owner, using: string): Feature | undefined {
  return [...allFeatures(owner), ...triggersOf(owner)].find((each) => each.using === using);
}

/** A creature's triggers, each as the activation that it sets off. Copies of an item have the same `using`. */
export function triggersOf(owner: Owner): (Feature & { trigger: Trigger })[] {
  return owner.stats.effects.flatMap(({ effect: trigger, source: item, name, index }) => {
    if (trigger.kind !== "trigger") return [];
    const source = item ?? standIn(name);
    const activation: Activation = {
      ...trigger,
      name: "",
      fromLevel: 1,
      cost: "reaction",
      halfOnMiss: false,
      when: [],
      handler: "none",
    };
    const feature = featureOf(owner, source, activation, `trigger${index}`);
    return { ...feature, using: feature.limit.what, trigger };
  });
}

function allFeatures(owner: Owner): Feature[] {
  return owner.stats.activeItems.flatMap((item) =>
    item.system.activations.flatMap((activation, index) => {
      const level =
        item.type === "class" ? item.system.levels : Math.max(1, owner.stats.level.total);
      if (level < activation.fromLevel) return [];
      return {
        ...featureOf(owner, item, activation, `activation${index}`),
        using: `${item.id}:${index}`,
      };
    }),
  );
}

/** A trigger that has been bestowed has no item, so it gets a blank one of its name. */
function standIn(name: string): ItemWithEffects {
  return { id: name, name, img: "", type: "talent", system: v.parse(ITEM_TYPES.talent, {}) };
}

/** `part` names its uses among those of its item. */
function featureOf(
  { system, stats }: Owner,
  item: ItemWithEffects,
  activation: Activation,
  part: string,
): Omit<Feature, "using"> {
  const usual = limitOf(item, part, activation, stats.activeItems);
  const limit = { ...usual, uses: usesOf(usual, activation, item, stats) };
  const left = usesLeft(system, limit);
  const most = limit.per === "always" ? Infinity : limit.uses;
  const charges = chargesOf(item);
  const name = activation.name.trim();
  return {
    item,
    activation,
    name: name || item.name,
    label: name ? verbatim(name) : labelOf(item),
    picks: copiesOf(item, stats.activeItems).length,
    limit,
    ...(charges && charges.value < left
      ? { left: charges.value, most: charges.max }
      : { left, most }),
  };
}

/** Null for an item whose use takes no charge. */
export function chargesOf(item: ItemWithEffects): { value: number; max: number } | null {
  return item.type === "equipment" && item.system.charges.max > 0 ? item.system.charges : null;
}

function usesOf(
  { uses }: Limit,
  { handler }: Activation,
  item: ItemWithEffects,
  stats: Stats,
): number {
  if (handler === "rage") return uses + amountOf(stats, "rages");
  return handler === "shareTalent" ? uses * scaleOf("halfClassLevel", item, stats) : uses;
}
