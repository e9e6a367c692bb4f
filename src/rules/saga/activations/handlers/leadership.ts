import { encounterOf, isActing } from "../../../core/encounter.ts";
import { text } from "../../../core/text.ts";
import { defineAction } from "../../actions/define.ts";
import { affect } from "../../combat/timed-effects.ts";
import { violationIf } from "../../combat/violations.ts";
import { hasTimed, timed } from "../../model/timed.ts";
import { bestowing, defineHandler } from "../handler.ts";

defineHandler("trust", ({ world }) => ({
  lands: (landing) => bestowing(landing, world, { kind: "trusted" }),
}));

/** The ally says when, since otherwise a move that it had anyway would use the gift up. */
export const takeTrusted = defineAction(
  { icon: "fa-circle-plus", shown: ({ system }) => hasTimed(system, "trusted"), cost: null },
  ({ actor, world }) => {
    const { ref, name, system } = actor;
    const encounter = encounterOf(world.encounter, ref);
    const prepaid = timed("prepaid", { detail: "standard", ends: "turnEnd", of: ref });
    return {
      violations: [
        ...violationIf(!hasTimed(system, "trusted"), "notTrusted", actor),
        ...violationIf(!!encounter && !isActing(encounter, ref), "notYourTurn", actor),
      ],
      steps: [affect(ref, [prepaid], text("SAGA.Line.takesTrusted", { name }), "trusted")],
    };
  },
);
