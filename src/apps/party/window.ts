import { actorAt } from "../../data/refs.ts";
import { isElement } from "../../host/dom.ts";
import { reporting } from "../../play/report.ts";
import { buttonOf, dataOf, isRepeat } from "../clicks.ts";
import { dropItemOn } from "../drops.ts";
import { InputKeeper } from "../input-keeper.ts";
import { template } from "../templates.ts";
import { pressPartyButton } from "./buttons.ts";
import { partyView } from "./view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

const REDRAW_AFTER = 30;
const WATCHED = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
] as const;

let opened: PartyWindow | undefined;

export async function openParty(): Promise<void> {
  await (opened ??= new PartyWindow()).render({ force: true });
}

/** The heroes at a glance, and what the GM does with them all. */
class PartyWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "bb-party",
    classes: ["bb", "bb-party"],
    position: { width: 850, height: "auto" as const },
    window: { title: "BB.Party.name", resizable: true },
  };
  static override PARTS = { party: { template: template("party"), scrollable: [".bb-scroll"] } };

  readonly #steady = new InputKeeper();

  constructor() {
    super();
    // A window that is closed ignores these.
    const redraw = foundry.utils.debounce(() => void this.render(), REDRAW_AFTER);
    for (const hook of WATCHED) Hooks.on(hook, redraw);
  }

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    return Object.assign(await super._prepareContext(...options), partyView());
  }

  protected override async _preRender(...args: Parameters<Base["_preRender"]>): Promise<void> {
    await super._preRender(...args);
    if (!args[1].isFirstRender) await this.#steady.beforeRedraw(this.element);
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    this.#steady.listen(element, () => undefined);
    element.addEventListener("click", (event) => {
      const button = buttonOf(event);
      if (button?.dataset.party && !isRepeat(event))
        void reporting(() => pressPartyButton(button, actorAt(dataOf(button, "actor") ?? "")));
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      const taker = isElement(event.target) && actorAt(dataOf(event.target, "actor") ?? "");
      if (taker)
        void dropItemOn(
          taker,
          foundry.applications.ux.TextEditor.implementation.getDragEventData(event),
        );
    });
  }
}
