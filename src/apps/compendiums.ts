import { isOfferedPack } from "../data/chosen-ruleset.ts";

/** Leaves the other rulesets' compendiums out of the sidebar, and the folders that held only them. */
export function hideOtherCompendiums(): void {
  Hooks.on("renderCompendiumDirectory", (_, element) => {
    for (const entry of element.querySelectorAll<HTMLElement>("[data-pack]")) {
      if (isOfferedPack(entry.dataset.pack ?? "")) continue;
      const folder = entry.closest(".folder");
      entry.remove();
      if (folder && !folder.querySelector("[data-pack]")) folder.remove();
    }
  });
}
