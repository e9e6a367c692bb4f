import { text } from "../../core/text.ts";
import { affect } from "../combat/timed-effects.ts";
import { timed } from "../model/timed.ts";
import { defineAction } from "./define.ts";

export const aim = defineAction(
  { icon: "fa-crosshairs", cost: "swift", targeted: true },
  ({ actor, target }) => {
    const aiming = timed("aiming", {
      other: target?.ref ?? "",
      source: target?.name ?? "",
      ends: "nextAttack",
    });
    return {
      costs: ["swift", "swift"],
      provokes: [],
      steps: [affect(actor.ref, [aiming], text("SAGA.Line.aims", { name: actor.name }), "aiming")],
    };
  },
);
