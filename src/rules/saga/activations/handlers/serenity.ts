import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { defineAction, lacking } from "../../actions/define.ts";
import { timingOf } from "../../combat/durations.ts";
import { defineFeature } from "../../combat/events.ts";
import { letGo } from "../../combat/holds.ts";
import type { Rerolled } from "../../combat/rolls/rerolls.ts";
import { affect } from "../../combat/timed-effects.ts";
import { hasTimed, timed, timedOf, without } from "../../model/timed.ts";
import type { SagaActor } from "../../model/types.ts";
import { effectEnded } from "../endings.ts";
import { defineHandler } from "../handler.ts";

const NATURAL_TWENTY = { dice: [{ sides: 20, face: 20 }], total: 20 };

defineHandler("serenity", ({ user: { ref, name, system } }) => ({
  lands: () => ({
    patch: { actor: ref, system: { helpless: true } },
    next: [
      affect(
        ref,
        [timed("trance", { ends: "removed" })],
        text("SAGA.Line.entersTrance", { name }),
        "trance",
      ),
      ...(hasTimed(system, "holding") ? [letGo({ actor: ref })] : []),
    ],
  }),
}));

export const leaveTrance = defineAction(
  { icon: "fa-eye", shown: ({ system }) => hasTimed(system, "trance"), cost: "swift" },
  ({ actor: { ref, name, system }, world }) => {
    const trance = timedOf(system, "trance");
    if (trance.length === 0) return lacking("serenityTrance");
    const serene = timed("serene", { by: ref, ...timingOf("endOfNextTurn", ref, ref, world) });
    const line = text("SAGA.Line.leavesTrance", { name });
    return {
      steps: [
        affect(ref, [serene], line, "trance", "serene"),
        ...trance.map((ended) => effectEnded({ actor: ref, ended })),
      ],
    };
  },
);

/** The d20 that needs no rolling, if this is the first attack or use of the Force since a trance. */
function sereneRoll({ system }: SagaActor, roll: string): Rerolled | null {
  if (!hasTimed(system, "serene") || (roll !== "attack" && roll !== "useTheForce")) return null;
  return {
    die: NATURAL_TWENTY,
    lines: [note(text("SAGA.Line.sereneRoll"), "critical")],
    buttons: [],
    system: { ...system, timed: without(system, "serene") },
  };
}

defineFeature("serenity", {
  fixedD20: ({ roller, roll }, fixed) => fixed ?? sereneRoll(roller, roll),
});
