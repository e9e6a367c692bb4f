import { isLoading, withRules } from "../../data/loading.ts";
import { onWaitingChanged } from "../../play/log.ts";
import { reporting } from "../../play/report.ts";
import { buttonOf, isRepeat } from "../clicks.ts";
import { BladeActorSheet } from "../sheets/actor-sheet.ts";
import { partialsLoaded } from "../templates.ts";
import { panelElement, pressTrackerButton } from "./panel.ts";
import { decorateRows } from "./rows.ts";
import { keepPlace } from "./scrolling.ts";

const REDRAW_AFTER = 30;

/** Decorates Foundry's own tracker, which leaves it open to modules that do the same. */
export function decorateTracker(): void {
  const redraw = foundry.utils.debounce(() => void ui.combat.render(), REDRAW_AFTER);
  Hooks.on("renderCombatTracker", ({ viewed }, element) => {
    if (isLoading()) return void withRules(redraw);
    const combat = viewed ?? null;
    // A render can be partial, and leave our last additions in place.
    for (const stale of element.querySelectorAll(".bb-tracker, .bb-seat, .bb-place"))
      stale.remove();
    if (combat) decorateRows(element, combat);
    element.querySelector(".combat-tracker")?.before(panelElement(combat));
    keepPlace(element, combat);

    for (const part of element.querySelectorAll<HTMLElement>(".bb-tracker, .bb-seat")) {
      part.addEventListener("dblclick", (event) => buttonOf(event) && event.stopPropagation());
      part.addEventListener("click", (event) => {
        const button = buttonOf(event);
        if (!button) return;
        event.stopPropagation();
        if (!isRepeat(event)) void reporting(() => pressTrackerButton(combat, event, button));
      });
    }
  });

  Hooks.once("ready", () => void partialsLoaded().then(redraw));
  Hooks.on("updateActor", redraw);
  Hooks.on("targetToken", (user) => user.isSelf && redraw());
  onWaitingChanged(redraw);
  Hooks.on("updateToken", (_token, changed) => {
    if ("hidden" in changed || "name" in changed) redraw();
  });
  // What a sheet's buttons may do depends on whose turn it is.
  const redrawSheets = foundry.utils.debounce(() => {
    for (const app of foundry.applications.instances.values()) {
      if (app instanceof BladeActorSheet && app.rendered) void app.render();
    }
  }, REDRAW_AFTER);
  Hooks.on("updateCombat", redrawSheets);
  Hooks.on("deleteCombat", redrawSheets);
}
