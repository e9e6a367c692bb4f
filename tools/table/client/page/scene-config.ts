/** The GM's window for a scene. A system adds its own inputs in the hook renderSceneConfig. */
import type { Data } from "../../common/objects.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";
import { Grid } from "../documents/grid.ts";
import { formGroup, h, select, submitButton } from "./dom.ts";

const GRID_TYPES = { 0: "Gridless", 1: "Square", 2: "Hexagonal rows" };

export class SceneConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 460, top: 200 },
    window: { icon: "fa-solid fa-map", contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  override get title(): string {
    return `Scene: ${this.document.name}`;
  }

  override _renderHTML(): Node[] {
    const { type } = new Grid(this.document._source.grid);
    const picker = select({ name: "grid.type", id: "grid-type" }, Object.entries(GRID_TYPES), type);
    const tab = { "data-group": "sheet", "data-tab": "grid" };
    return [
      h("div.tab.active.standard-form", tab, formGroup("Grid type", picker)),
      submitButton("Save changes"),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    // It does not follow the scene, or any token's move would wipe what has been typed.
  }
}
