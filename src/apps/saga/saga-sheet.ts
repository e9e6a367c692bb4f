import { CreatureModel } from "../../data/saga/creature-model.ts";
import { reporting } from "../../play/report.ts";
import { BladeActorSheet } from "../sheets/actor-sheet.ts";

/** What the sheets of Saga's creatures, vehicles and objects share. */
export abstract class SagaSheet extends BladeActorSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: { copyStatBlock: SagaSheet.#copyStatBlock },
  };

  protected override async _prepareContext(
    ...options: Parameters<foundry.applications.sheets.ActorSheetV2["_prepareContext"]>
  ): ReturnType<foundry.applications.sheets.ActorSheetV2["_prepareContext"]> {
    const model = this.document.system;
    const statBlock = model instanceof CreatureModel && model.stored.statBlock;
    return Object.assign(await super._prepareContext(...options), {
      statBlock,
      copies: !this.document.limited,
    });
  }

  static async #copyStatBlock(this: SagaSheet): Promise<void> {
    const { copyStatBlock } = await import("./importing/copy.ts");
    await reporting(() => copyStatBlock(this.document));
  }
}
