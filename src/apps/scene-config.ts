import { SYSTEM_ID } from "../host/system.ts";
import { isMeasured } from "../play/map.ts";
import { drawPartial } from "./templates.ts";

/** Adds the theatre of the mind switch to a scene's settings, where Foundry saves it with the rest. */
export function decorateSceneConfig(): void {
  Hooks.on("renderSceneConfig", ({ document: scene }, element) => {
    element.querySelector(".bb-theatre")?.remove();
    const name = `flags.${SYSTEM_ID}.theatre`;
    element
      .querySelector('.tab[data-tab="grid"]')
      ?.append(drawPartial("theatre", { name, on: !isMeasured(scene) }));
  });
}
