import { nameOf } from "../../../data/refs.ts";
import { isElement, isTag } from "../../../host/dom.ts";
import { localize } from "../../../host/localize.ts";
import { reporting } from "../../../play/report.ts";
import { SerialQueue } from "../../../play/serial-queue.ts";
import { oneOf } from "../../../rules/core/schema.ts";
import { type CharacterClass, withKey } from "../../../rules/saga/building/character.ts";
import { withPicks } from "../../../rules/saga/building/draft.ts";
import { offersFor, typeFor } from "../../../rules/saga/building/offers.ts";
import { isSlot, type Stage, STAGES, stagesOf } from "../../../rules/saga/building/stages.ts";
import { itemsOfType, keyOf, type SagaItem } from "../../../rules/saga/model/items.ts";
import { buttonOf, dataOf, isRepeat } from "../../clicks.ts";
import { InputKeeper } from "../../input-keeper.ts";
import { showMatches } from "../../search.ts";
import { template } from "../../templates.ts";
import { edited } from "./edits.ts";
import { Levelling } from "./levelling.ts";
import { openShelf } from "./library.ts";
import { characterOf } from "./store.ts";
import { fillIn, isBegun, readUnlisted, type Typed, typedIn } from "./unlisted.ts";
import { builderView, isListed } from "./view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

/** An actor has one window, however often its button is pressed. */
const windows = new Map<string, BuilderWindow>();

export async function openBuilder(
  actor: Actor.Implementation,
  entry?: CharacterClass,
): Promise<void> {
  const shelf = await openShelf();
  const old = windows.get(actor.uuid);
  const resumes = old?.levelling.actor === actor && old.levelling.isCurrent;
  const builder = resumes ? old : new BuilderWindow(new Levelling(actor, shelf));
  windows.set(actor.uuid, builder);
  if (!resumes) await old?.close();
  builder.levelling.shelf = shelf;
  if (entry)
    builder.levelling.pick(
      "class",
      withKey(itemsOfType(characterOf(actor).items, "class"), keyOf(entry)) ?? entry,
    );
  await builder.render({ force: true });
}

/** The guided builder, for the first level and every later one. */
class BuilderWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bb", "bb-builder"],
    position: { width: 820, height: 660 },
    window: { resizable: true },
  };

  static override PARTS = {
    builder: { template: template("saga/builder/window"), scrollable: [".bb-scroll"] },
  };

  readonly levelling: Levelling;
  readonly #steady = new InputKeeper();
  readonly #turns = new SerialQueue();
  #search = "";
  #unlisted = false;
  /** What takes the focus after the next redraw: the first of these that is there. */
  #focus: string[] = [];

  constructor(levelling: Levelling) {
    super();
    this.levelling = levelling;
    this.#unlisted = isBegun(this.#typed);
  }

  /** What stands under "Not listed" at this step. */
  get #typed(): Typed {
    return this.levelling.unlisted[this.levelling.stage] ?? {};
  }

  set #typed(typed: Typed) {
    this.levelling.unlisted = { ...this.levelling.unlisted, [this.levelling.stage]: typed };
  }

  override get title(): string {
    const { actor, level } = this.levelling;
    return localize("SAGA.Build.title", { name: nameOf(actor), level });
  }

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const { plan, shelf } = this.levelling;
    if (!stagesOf(plan).includes(this.levelling.stage)) this.levelling.stage = "class";
    return Object.assign(
      await super._prepareContext(...options),
      builderView(this.levelling.stage, plan, shelf),
      {
        appId: this.id,
        search: this.#search,
        unlisted: this.#unlisted,
      },
    );
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    this.#focus = STEP_START;
    this.#steady.listen(element, (control) => {
      const isInput = isTag(control, "input") || isTag(control, "select");
      if (!isInput || !control.name || control.closest(".bb-unlisted")) return;
      this.#do(
        () =>
          void (this.levelling.draft = edited(this.levelling.draft, this.levelling.plan, control)),
      );
    });
    element.addEventListener("click", (event) => {
      const button = buttonOf(event);
      if (button?.dataset.do && !isRepeat(event)) this.#do(() => this.#press(button));
    });
    element.addEventListener("input", ({ target }) => {
      if (isElement(target) && target.closest(".bb-unlisted")) {
        this.#typed = typedIn(element);
        void this.levelling.save();
      }
      if (!isTag(target, "input") || target.type !== "search") return;
      this.#search = target.value;
      showMatches(element, this.#search);
    });
    element.addEventListener("keydown", (event) => {
      const isSearch = isTag(event.target, "input") && event.target.type === "search";
      if (!isSearch || !["Enter", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      element
        .querySelector<HTMLElement>("[data-entry]:not([hidden]) :is(button, select, input):enabled")
        ?.focus();
    });
  }

  protected override async _preRender(...args: Parameters<Base["_preRender"]>): Promise<void> {
    await super._preRender(...args);
    if (!args[1].isFirstRender) await this.#steady.beforeRedraw(this.element);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const { element } = this;
    showMatches(element, this.#search);
    fillIn(element, this.#typed);
    this.#steady.afterRedraw(element);
    if (this.#focus === STEP_START) element.querySelector(".bb-scroll")?.scrollTo({ top: 0 });
    this.#focus
      .map((selector) => element.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
    this.#focus = [];
  }

  /** Makes one change at a time, saves the draft and redraws. */
  #do(change: () => void | Promise<void>): void {
    void this.#turns.run(async () => {
      if (!this.rendered) return;
      await reporting(change);
      if (!this.rendered) return;
      await this.levelling.save();
      await this.render();
    });
  }

  async #press(button: HTMLElement): Promise<void> {
    const { levelling } = this;
    const { do: action, to = "", index } = button.dataset;
    const { stage } = levelling;
    switch (action) {
      case "go":
        return this.#goTo(oneOf(STAGES, to));
      case "pick":
        return this.#pick(this.#offeredAt(button));
      case "unpick":
        this.#focus = STEP_START;
        if (isSlot(stage))
          levelling.draft = withPicks(
            levelling.draft,
            stage,
            levelling.plan.draft.picks[stage].toSpliced(Number(index), 1),
          );
        return;
      case "toggleUnlisted":
        [this.#unlisted, this.#focus] = [!this.#unlisted, STEP_START];
        return;
      case "addUnlisted":
        return this.#addUnlisted();
      case "rollScores":
      case "rollHitPoints":
      case "rollCredits":
      case "takeAverage":
        return levelling[action]();
      case "finish":
        await levelling.finish();
        windows.delete(levelling.actor.uuid);
        await this.close();
    }
  }

  /** Moving on adds what is typed under "Not listed", and going back keeps it for later. */
  #goTo(stage: Stage): void {
    const movesOn = STAGES.values.indexOf(stage) > STAGES.values.indexOf(this.levelling.stage);
    if (movesOn && this.#unlisted && isBegun(this.#typed)) this.#addUnlisted();
    this.levelling.stage = stage;
    [this.#search, this.#unlisted, this.#focus] = ["", isBegun(this.#typed), STEP_START];
  }

  #addUnlisted(): void {
    const { stage, shelf } = this.levelling;
    if (!isListed(stage) && !isSlot(stage)) return;
    this.#pick(readUnlisted(typeFor(stage), this.element, shelf));
    [this.#unlisted, this.#typed] = [false, {}];
  }

  #offeredAt(button: HTMLElement): SagaItem | undefined {
    const { stage, plan } = this.levelling;
    const offer = isListed(stage)
      ? offersFor(stage, plan).find(({ item }) => item.id === dataOf(button, "entry"))
      : undefined;
    const menu = button.closest("[data-entry]")?.querySelector("select");
    return menu ? offer?.variants[Number(menu.value)]?.item : offer?.item;
  }

  #pick(item: SagaItem | undefined): void {
    const { stage } = this.levelling;
    if (!item || (!isListed(stage) && !isSlot(stage))) return;
    this.levelling.pick(stage, item);
    const { plan } = this.levelling;
    const wantsMore = isSlot(stage) && plan.draft.picks[stage].length < plan.owed[stage];
    [this.#search, this.#focus] = ["", wantsMore ? ['input[type="search"]'] : ["[data-next]"]];
  }
}

const STEP_START = [
  'input[type="search"]',
  ".bb-scroll :is(input, select):enabled",
  "[data-next]:enabled",
  "h2",
];
