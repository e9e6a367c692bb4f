import { CreatureModel } from "../../../data/saga/creature-model.ts";
import { reporting } from "../../../play/report.ts";
import { hasEarnedLevel, HIGHEST_LEVEL } from "../../../rules/saga/model/experience.ts";
import { dataOf, isRepeat } from "../../clicks.ts";
import { SagaSheet } from "../saga-sheet.ts";
import { builtOwnerOf } from "./built-class.ts";

type Base = foundry.applications.sheets.ActorSheetV2;
type Commands = typeof import("./commands.ts");

export const BUILDING_PARTIALS = ["buttons", "control", "form", "list", "summary", "unlisted"].map(
  (name) => `saga/builder/${name}`,
);

/** A creature's sheet as far as building goes: the builder's buttons, and what is dropped on it. */
export abstract class BuildingSheet extends SagaSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: {
      build: BuildingSheet.#build,
      takeBack: BuildingSheet.#takeBack,
      chooseFor: BuildingSheet.#chooseFor,
    },
  };

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const model = this.document.system;
    const building = model instanceof CreatureModel && {
      fresh: model.stats.classes.length === 0,
      due: hasEarnedLevel(model.stored.experience, model.stats.level.total),
      canLevel: model.stats.level.total < HIGHEST_LEVEL,
      canTakeBack: model.stored.history.length > 0,
    };
    return Object.assign(await super._prepareContext(...options), { building });
  }

  protected override async copyItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    await this.#run(event, ({ receive }) => receive(this.document, item));
    return null;
  }

  protected override async deleteItem(item: Item.Implementation): Promise<void> {
    if (!builtOwnerOf(item)) return super.deleteItem(item);
    const { setClassLevels } = await import("./commands.ts");
    await setClassLevels(this.document, item.id ?? "", 0);
  }

  /** The builder is fetched only when someone wants it. */
  async #run(event: Event, command: (commands: Commands) => Promise<void>): Promise<void> {
    if (!this.isEditable || isRepeat(event)) return;
    const commands = await import("./commands.ts");
    await reporting(() => command(commands));
  }

  static async #build(this: BuildingSheet, event: Event): Promise<void> {
    await this.#run(event, ({ openBuilder }) => openBuilder(this.document));
  }

  static async #takeBack(this: BuildingSheet, event: Event): Promise<void> {
    await this.#run(event, ({ takeBackLevel }) => takeBackLevel(this.document));
  }

  static async #chooseFor(this: BuildingSheet, event: Event, button: HTMLElement): Promise<void> {
    const id = dataOf(button, "item-id") ?? "";
    await this.#run(event, ({ chooseFor }) => chooseFor(this.document, id));
  }
}
