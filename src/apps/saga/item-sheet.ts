import * as v from "valibot";
import type { ItemModel } from "../../data/item-model.ts";
import { CreatureModel } from "../../data/saga/creature-model.ts";
import { diff, valueAt } from "../../rules/core/changes.ts";
import { initialValue, shapeAt } from "../../rules/core/schema.ts";
import { isPicked, itemSchema, type SagaItem } from "../../rules/saga/items.ts";
import { editValue } from "../sheets/editing.ts";
import { Fields, type SectionView, type Tailor } from "../sheets/fields.ts";
import { BladeItemSheet } from "../sheets/item-sheet.ts";
import { gistOf } from "./gist.ts";
import { shortened } from "./item-form/long-lists.ts";
import { type Known, knownTo, pickedByName } from "./item-form/references.ts";
import { matters } from "./item-form/relevance.ts";
import { sectionsOf } from "./item-form/sections.ts";
import { isTag } from "../../host/dom.ts";

export class SagaItemSheet extends BladeItemSheet {
  static override DEFAULT_OPTIONS = {
    ...BladeItemSheet.DEFAULT_OPTIONS,
    position: { width: 640, height: 700 },
  };

  #known: Known[] = [];

  get #item(): SagaItem {
    const { id, name, img, type, system } = this.document;
    return v.parse(itemSchema, {
      id: id ?? "",
      name,
      img: img ?? "",
      type,
      system: system._source,
    });
  }

  protected override gist(): object | null {
    return gistOf(this.#item);
  }

  protected async sections(model: ItemModel): Promise<SectionView[]> {
    const item = this.#item;
    const owner = this.document.actor?.system;
    this.#known = await knownTo(item, owner instanceof CreatureModel ? owner.gear : []);

    const tailor: Tailor = (field) => {
      if (!matters(item, field.path, !!owner)) return null;
      if (/(^reminder|\.says)$/.test(field.path)) return { ...field, kind: "long" };
      return pickedByName(shortened(field), item, this.#known);
    };
    const fields = new Fields(model, this.id, [`SAGA.FieldOf.${item.type}`, "SAGA.Field"], tailor);
    const isFilled = (path: string): boolean =>
      path !== "key" &&
      diff(initialValue(shapeAt(model.layout.shape, path)), valueAt(item.system, [path])).length >
        0;

    return Object.entries(sectionsOf(item.type)).map(([id, paths], index) => ({
      ...fields.section(`SAGA.Section.${id}`, paths),
      fold: {
        id: `${this.id}-fold-${id}`,
        open: index === 0 || (id === "effects" && isPicked(item)) || paths.some(isFilled),
      },
    }));
  }

  /** What an item is taken for is stored with its name, so that a sheet needs no catalog. */
  protected override commit(control: HTMLElement): Promise<void> {
    if (!isTag(control, "select") || control.dataset.field !== "subject.key")
      return super.commit(control);
    const key = control.value;
    const name = this.#known.find((each) => each.key === key)?.name ?? "";
    return editValue(this.document, "subject", () => ({ key, name }));
  }
}
