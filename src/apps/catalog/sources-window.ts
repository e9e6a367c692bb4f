import { SerialQueue } from "../../play/serial-queue.ts";
import { template } from "../templates.ts";
import { counts, itemPacks, setSources, worldCounts } from "./sources.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

/** Where the GM says which items the builder and the sheets offer. */
export class SourcesWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bb", "bb-dialog"],
    position: { width: 420, height: "auto" as const },
    window: { title: "BB.Catalog.name" },
  };

  static override PARTS = { sources: { template: template("sources") } };

  readonly #writes = new SerialQueue();

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    return Object.assign(await super._prepareContext(...options), {
      world: worldCounts(),
      packs: itemPacks().map((pack) => ({
        id: pack.collection,
        name: pack.title,
        counts: counts(pack),
      })),
    });
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", () => {
      const boxes = this.element.querySelectorAll<HTMLInputElement>("input:checked");
      const ticked = [...boxes].map(({ value }) => value);
      void this.#writes.run(() => setSources(ticked.includes("world"), ticked));
    });
  }
}
