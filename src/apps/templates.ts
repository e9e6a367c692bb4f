import { systemPath } from "../host/system.ts";
import { isElement } from "../host/dom.ts";

let loading: Promise<unknown> | undefined;

export function template(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

/** Loads partials: `partials/stat` as `bb.stat`, and `saga/track` as `bb.saga.track`. */
export function loadPartials(names: string[]): void {
  const paths = names.map((name): [string, string] => [
    `bb.${name.replace(/^partials\//, "").replaceAll("/", ".")}`,
    template(name),
  ]);
  // Some builds of Foundry indent every line that a partial puts out, and that must not reach a user's text.
  Handlebars.registerHelper(
    "bbLines",
    (words: unknown) =>
      new Handlebars.SafeString(
        Handlebars.escapeExpression(typeof words === "string" ? words : "").replaceAll(
          "\n",
          "&#10;",
        ),
      ),
  );
  loading = foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
}

/** Old cards are drawn while Foundry is still starting, perhaps before the partials are here. */
export async function partialsLoaded(): Promise<void> {
  await loading;
}

export const SHARED_PARTIALS = [
  "partials/attack",
  "partials/breakdown",
  "partials/card-section",
  "partials/choice",
  "partials/effects",
  "partials/field",
  "partials/gist",
  "partials/mark",
  "partials/action-list",
  "partials/area-banner",
  "partials/hud",
  "partials/theatre",
  "partials/standing",
  "partials/tracker-panel",
  "partials/tracker-place",
  "partials/tracker-row",
  "partials/identity",
  "partials/input",
  "partials/item-list",
  "partials/item-row",
  "partials/line",
  "partials/notes",
  "partials/odds",
  "partials/offer",
  "partials/panel",
  "partials/pool",
  "partials/portrait",
  "partials/prompt",
  "partials/purse",
  "partials/roll-buttons",
  "partials/tools",
  "partials/section",
  "partials/skill",
  "partials/stat",
  "partials/switches",
  "partials/tabs",
  "partials/timed",
  "partials/waiting",
  "partials/welcome",
];

/** Draws a loaded partial at once, for hooks, which Foundry does not wait for. */
export function drawPartial(name: string, context: object): HTMLElement {
  const partial: unknown = Handlebars.partials[`bb.${name}`];
  const holder = document.createElement("div");
  if (typeof partial === "function")
    holder.innerHTML = String(Reflect.apply(partial, null, [context]));
  return isElement(holder.firstElementChild) ? holder.firstElementChild : holder;
}
