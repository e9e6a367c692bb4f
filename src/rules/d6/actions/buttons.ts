import { encounterOf } from "../../core/encounter.ts";
import type { ActionButton } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { medpacOf } from "../items.ts";
import { isDeclaring } from "../phases.ts";
import type { D6Actor, D6World } from "../types.ts";

export function buttons(
  { ref, system, items, stats }: D6Actor,
  { encounter }: D6World,
): ActionButton[] {
  const fight = encounterOf(encounter, ref);
  const listed = (action: string, icon: string, shown = true): ActionButton[] =>
    shown
      ? [
          {
            action,
            using: "",
            label: text(`D6.Action.${action}`),
            icon,
            place: { heading: "BB.Tab.actions" },
          },
        ]
      : [];
  return [
    ...stats.attacks.map(({ id, label, img }): ActionButton => ({
      action: "attack",
      using: id,
      label,
      icon: "fa-crosshairs",
      img,
      place: "hud",
    })),
    ...listed("declare", "fa-list-ol", isDeclaring(fight)),
    ...listed("walk", "fa-person-walking"),
    ...listed("run", "fa-person-running"),
    ...listed("medpac", "fa-kit-medical", !!medpacOf(items)),
    ...listed("forcePoint", "fa-hand-sparkles", system.forcePoints > 0 && !system.usingForce),
    ...listed("addEffect", "fa-wand-magic-sparkles"),
    ...listed("takeDamage", "fa-burst"),
    ...listed("deathRoll", "fa-heart-pulse", system.wound === "mortallyWounded" && !fight),
  ];
}
