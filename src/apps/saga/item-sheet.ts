import * as v from "valibot";
import type { ItemModel } from "../../data/item-model.ts";
import { CreatureModel } from "../../data/saga/creature-model.ts";
import { isTag } from "../../host/dom.ts";
import { itemSchema, type SagaItem } from "../../rules/saga/model/items.ts";
import { editValue } from "../sheets/editing.ts";
import type { SectionView } from "../sheets/fields.ts";
import { BladeItemSheet } from "../sheets/item-sheet.ts";
import { requireWhole } from "../typed.ts";
import { builtOwnerOf } from "./builder/built-class.ts";
import type { Known } from "./item-form/references.ts";
import type { Summary } from "./summary.ts";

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

  protected override async gist(): Promise<Summary | null> {
    return (await import("./summary.ts")).summaryOf(this.#item);
  }

  protected async sections(model: ItemModel): Promise<SectionView[]> {
    const { knownTo } = await import("./item-form/references.ts");
    const { formOf } = await import("./item-form/form.ts");
    const item = this.#item;
    const owner = this.document.actor?.system;
    this.#known = await knownTo(item, owner instanceof CreatureModel ? owner.gear : []);

    return formOf(model, item, this.#known, this.id);
  }

  protected override commit(control: HTMLElement): Promise<void> {
    const [{ field }, built] = [control.dataset, builtOwnerOf(this.document)];
    if (field === "subject.key" && isTag(control, "select")) return this.#setSubject(control.value);
    if (field === "levels" && built && isTag(control, "input"))
      return this.#setLevels(built, control);
    return super.commit(control);
  }

  async #setLevels(owner: Actor.Implementation, input: HTMLInputElement): Promise<void> {
    const levels = requireWhole(input.value, input.getAttribute("aria-label") ?? "", 1, 99);
    const { setClassLevels } = await import("./builder/commands.ts");
    // The box shows the true number until the builder has changed it.
    await this.render();
    await setClassLevels(owner, this.document.id ?? "", levels);
  }

  /** What an item is taken for is stored with its name, so that a sheet needs no catalog. */
  #setSubject(key: string): Promise<void> {
    const name = this.#known.find((each) => each.key === key)?.name ?? "";
    return editValue(this.document, "subject", () => ({ key, name }));
  }
}
