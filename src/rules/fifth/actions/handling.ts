import { hasProperty } from "../items.ts";
import { refit } from "../steps/points.ts";
import type { FifthAction } from "../types.ts";
import { addLine } from "../words.ts";
import { defineAction, lacking, pickWeapon } from "./define.ts";

function handling(icon: string, equipped: boolean, line: string): FifthAction {
  return defineAction({ icon, cost: "free" }, (context) => {
    const { actor, intent, world } = context;
    const able = actor.stats.attacks.filter(
      ({ weapon }) => weapon.system.equipped !== equipped && !hasProperty(weapon, "natural"),
    );
    const picked = pickWeapon(context, able);
    if (!picked) return lacking(equipped ? "stowedWeapon" : "heldWeapon");
    return {
      ambiguous: able.length > 1 && picked.weapon.id !== intent.using,
      costs: [line === "drops" ? "free" : world.settings.edition.handling],
      steps: [
        refit(actor.ref, picked.weapon.id, { equipped, twoHands: false }),
        addLine(actor, line, { weapon: picked.label }),
      ],
    };
  });
}

export const draw = handling("fa-hand-holding", true, "draws");
export const stow = handling("fa-box-archive", false, "stows");
export const drop = handling("fa-down-long", false, "drops");
