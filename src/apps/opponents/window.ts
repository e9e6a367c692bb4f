import { isActor, openSheet } from "../../host/documents.ts";
import { isElement, isTag } from "../../host/dom.ts";
import { localize } from "../../host/localize.ts";
import { buttonOf, dataOf, isRepeat } from "../clicks.ts";
import { showMatches } from "../search.ts";
import { byName } from "../sorting.ts";
import { template } from "../templates.ts";
import { listOpponents, otherPacks } from "./list.ts";
import { placeOpponent } from "./place.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

interface Option {
  value: string;
  name: string;
  selected: boolean;
}

let opened: OpponentsWindow | undefined;

export async function openOpponents(): Promise<void> {
  await (opened ??= new OpponentsWindow()).render({ force: true });
}

/** Where the GM finds opponents, and drags them to the scene. */
class OpponentsWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "bb-opponents",
    classes: ["bb", "bb-opponents"],
    position: { width: 440, height: 600, left: 20 },
    window: { title: "BB.Tool.opponents", resizable: true },
  };
  static override PARTS = {
    opponents: { template: template("opponents"), scrollable: [".bb-scroll"] },
  };

  readonly #filters: Record<string, string> = {
    name: "",
    kind: "",
    least: "",
    most: "",
    source: "",
  };

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const filters = this.#filters;
    const all = (await listOpponents(filters.source ?? "")).map((each) => ({
      ...each,
      kindName: localize(each.kind),
    }));
    const option = (filter: string, value: string, name: string): Option => ({
      value,
      name,
      selected: filters[filter] === value,
    });
    const levels = [...new Set(all.flatMap(({ challenge }) => challenge ?? []))]
      .sort((a, b) => a - b)
      .map(String);
    const kinds = [...new Set(all.map(({ kind }) => kind))];
    const opponents = all.filter(({ kind, challenge }) => {
      const level = challenge ?? 0;
      return (
        (!filters.kind || kind === filters.kind) &&
        level >= Number(filters.least) &&
        level <= Number(filters.most || Infinity)
      );
    });
    return Object.assign(await super._prepareContext(...options), {
      appId: this.id,
      search: filters.name,
      opponents: opponents.map((each) => ({ ...each, rated: each.challenge !== null })),
      kinds: kinds.map((kind) => option("kind", kind, localize(kind))).sort(byName),
      least: levels.map((level) => option("least", level, level)),
      most: levels.map((level) => option("most", level, level)),
      sources: otherPacks().map(({ collection, title }) => option("source", collection, title)),
    });
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    element.addEventListener("input", ({ target }) => {
      if (!(isTag(target, "input") || isTag(target, "select"))) return;
      this.#filters[target.name] = target.value;
      if (target.name === "source") Object.assign(this.#filters, { kind: "", least: "", most: "" });
      if (isTag(target, "select")) void this.render();
      else showMatches(element, target.value);
    });
    element.addEventListener("dragstart", (event) => {
      const uuid = isElement(event.target) && dataOf(event.target, "entry");
      if (uuid)
        event.dataTransfer?.setData(
          "text/plain",
          JSON.stringify({ type: "Actor", uuid, opponent: true }),
        );
    });
    element.addEventListener("click", (event) => {
      const button = buttonOf(event);
      const uuid = button && dataOf(button, "entry");
      if (uuid && !isRepeat(event))
        void (button.hasAttribute("data-place") ? placeOpponent(uuid) : showSheet(uuid));
    });
    element.querySelector("input")?.focus();
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    showMatches(this.element, this.#filters.name ?? "");
  }
}

async function showSheet(uuid: string): Promise<void> {
  const actor: unknown = await fromUuid(uuid);
  if (isActor(actor)) await openSheet(actor);
}
