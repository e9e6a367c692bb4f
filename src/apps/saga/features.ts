import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { actorStateOf } from "../../play/actors.ts";
import { type Feature, featuresOf } from "../../rules/saga/activations/features.ts";
import { paragraphsOf } from "../../rules/saga/activations/plain-text.ts";
import { identityOf } from "../../rules/saga/combat/limits.ts";
import { awaitsChoice, labelOf } from "../../rules/saga/model/choice.ts";
import { isPicked, type SagaItem } from "../../rules/saga/model/items.ts";
import { itemFields, itemLists, type ItemListView } from "../sheets/item-lists.ts";
import { byPlace } from "../sorting.ts";
import { type Summary, summaryOf } from "./summary.ts";

const LISTS = ["talent", "feat", "technique", "secret", "class", "species", "tree"];
/** The lists that show even when they are empty. Editing shows the others, but for trees. */
const USUAL = ["feat", "talent"];

export function featuresView(
  model: CreatureModel,
  appId: string,
  editing: boolean,
): ItemListView[] {
  const { gear, stored, stats } = model;
  const features = featuresOf(actorStateOf(model));
  const types = LISTS.filter(
    (type) =>
      USUAL.includes(type) ||
      (editing && type !== "tree") ||
      gear.some((item) => item.type === type),
  );
  const copies = countCopies(gear.toSorted(byPlace(model.parent)));

  return itemLists([...copies.keys()], types, "SAGA.List", (item) => {
    const awaits = isPicked(item) && awaitsChoice(item);
    // The builder keeps count of the levels that it gave.
    const typedLevels = item.type === "class" && stored.history.length === 0;
    return {
      ...entryView(item),
      copies: (copies.get(item) ?? 1) > 1 && copies.get(item),
      tag:
        item.type === "class" &&
        !typedLevels &&
        localize("SAGA.Sheet.classLevel", { level: item.system.levels }),
      levels: typedLevels && itemFields(model, appId, item.id, "SAGA.Field")?.at("levels"),
      awaits: awaits && localize(`SAGA.Sheet.choose_${item.system.asks}`),
      idle: item.type === "species" && item !== stats.species,
      uses: usesView(features, item),
    };
  });
}

/** The first of each set of copies, and how many there are. */
function countCopies(items: SagaItem[]): Map<SagaItem, number> {
  const sets = new Map<string, [SagaItem, number]>();
  for (const item of items) {
    const identity = isPicked(item) && awaitsChoice(item) ? item.id : identityOf(item);
    const [first, count] = sets.get(identity) ?? [item, 0];
    sets.set(identity, [first, count + 1]);
  }
  return new Map(sets.values());
}

export interface FeatureView {
  id: string;
  name: string;
  img: string;
  description: string;
  gist: Summary | null;
}

/** An item with what it does, in its author's words and as its data has it. */
export function entryView(item: SagaItem): FeatureView {
  return {
    id: item.id,
    name: localize(labelOf(item)),
    img: item.img,
    description: paragraphsOf(item.system.notes).join(" "),
    gist: summaryOf(item),
  };
}

export interface UseView {
  using: string;
  label: string;
  shown: string;
  cost: string;
  spent: boolean;
  count: string | false;
}

/** The buttons of an item's activations, which its copies share. */
export function usesView(features: Feature[], item: SagaItem): UseView[] {
  return features
    .filter((feature) => identityOf(feature.item) === identityOf(item))
    .map(({ using, label, activation, left, most }) => ({
      using,
      label: localize(label),
      shown: activation.name.trim() || localize("SAGA.Sheet.use"),
      cost: localize(`SAGA.Cost.${activation.cost}`),
      spent: left === 0,
      count: Number.isFinite(most) && localize("SAGA.Sheet.usesLeft", { left, most }),
    }));
}
