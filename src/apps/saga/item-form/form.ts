import type { ItemModel } from "../../../data/item-model.ts";
import { diff, valueAt } from "../../../rules/core/changes.ts";
import { initialValue, shapeAt } from "../../../rules/core/schema.ts";
import { isPicked, type SagaItem } from "../../../rules/saga/model/items.ts";
import { Fields, type SectionView, type Tailor } from "../../sheets/fields.ts";
import { shortened } from "./long-lists.ts";
import { type Known, pickedByName } from "./references.ts";
import { matters } from "./relevance.ts";
import { sectionsOf } from "./sections.ts";

/** The fields that matter for this item, in sections that fold. */
export function formOf(
  model: ItemModel,
  item: SagaItem,
  known: Known[],
  appId: string,
): SectionView[] {
  const tailor: Tailor = (field) => {
    if (!matters(item, field.path, !!model.parent.actor)) return null;
    if (/(^reminder|\.says)$/.test(field.path)) return { ...field, kind: "long" };
    return pickedByName(shortened(field), item, known);
  };
  const fields = new Fields(model, appId, [`SAGA.FieldOf.${item.type}`, "SAGA.Field"], tailor);
  const isFilled = (path: string): boolean =>
    path !== "key" &&
    diff(initialValue(shapeAt(model.layout.shape, path)), valueAt(item.system, [path])).length > 0;

  return Object.entries(sectionsOf(item.type)).map(([id, paths], index) => ({
    ...fields.section(`SAGA.Section.${id}`, paths),
    fold: {
      id: `${appId}-fold-${id}`,
      open: index === 0 || (id === "effects" && isPicked(item)) || paths.some(isFilled),
    },
  }));
}
