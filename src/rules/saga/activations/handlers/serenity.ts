import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { deed, lacking } from "../../actions/deed.ts";
import type { Rerolled } from "../../checks/rerolls.ts";
import { affect } from "../../steps/effects.ts";
import { hasTimed, timed, timedOf, without } from "../../timed.ts";
import type { SagaFighter } from "../../types.ts";
import { timingOf } from "../../uses/results.ts";
import { afterEnding } from "../endings.ts";
import type { Handler } from "../handler.ts";

const NATURAL_TWENTY = { dice: [{ sides: 20, face: 20 }], total: 20 };

export const serenity: Handler = ({ user: { ref, name, system } }) => ({
  lands: () => ({
    patch: { actor: ref, system: { helpless: true } },
    next: [
      affect(
        ref,
        [timed("trance", { ends: "removed" })],
        text("SAGA.Line.entersTrance", { name }),
        "trance",
      ),
      ...(hasTimed(system, "holding") ? [{ type: "letGo", actor: ref } as const] : []),
    ],
  }),
});

export const leaveTrance = deed({ cost: "swift" }, ({ actor: { ref, name, system }, world }) => {
  const trance = timedOf(system, "trance");
  if (trance.length === 0) return lacking("serenityTrance");
  const serene = timed("serene", { by: ref, ...timingOf("endOfNextTurn", ref, ref, world) });
  const line = text("SAGA.Line.leavesTrance", { name });
  return { steps: [affect(ref, [serene], line, "trance", "serene"), ...afterEnding(ref, trance)] };
});

/** The d20 that needs no rolling, if this is the first attack or use of the Force since a trance. */
export function sereneRoll({ system }: SagaFighter, roll: string): Rerolled | null {
  if (!hasTimed(system, "serene") || (roll !== "attack" && roll !== "useTheForce")) return null;
  return {
    die: NATURAL_TWENTY,
    lines: [note(text("SAGA.Line.sereneRoll"), "critical")],
    buttons: [],
    system: { ...system, timed: without(system, "serene") },
  };
}
