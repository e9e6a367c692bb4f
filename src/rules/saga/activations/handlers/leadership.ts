import { clockFor, isActing } from "../../../core/clock.ts";
import { text } from "../../../core/text.ts";
import { deed } from "../../actions/deed.ts";
import { objectIf, objection } from "../../combat/objections.ts";
import { affect } from "../../combat/timed-effects.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { hasTimed, timed } from "../../model/timed.ts";
import { bestowing, defineHandler, multiplied } from "../handler.ts";

const MOST_COORDINATION = 5;

defineHandler("bornLeader", ({ user, world }) => ({
  lands(landing) {
    const sight = !hasTrait(user.stats, "distantCommand");
    return bestowing(landing, world, { tether: { sight, squares: 0 } });
  },
}));

defineHandler("coordinate", ({ feature }) => ({
  alters: (result) => multiplied(result, Math.min(MOST_COORDINATION, feature.picks)),
}));

defineHandler("rally", () => ({
  spares: (ally) =>
    ally.system.hp.value * 2 < ally.system.hp.max ? null : objection("needsNoRally", ally),
}));

defineHandler("trust", ({ world }) => ({
  lands: (landing) => bestowing(landing, world, { kind: "trusted" }),
}));

/** The ally says when, since otherwise a move that it had anyway would use the gift up. */
export const takeTrusted = deed({ cost: null }, ({ actor, world }) => {
  const { ref, name, system } = actor;
  const clock = clockFor(world.clock, ref);
  const prepaid = timed("prepaid", { detail: "standard", ends: "turnEnd", of: ref });
  return {
    objections: [
      ...objectIf(!hasTimed(system, "trusted"), "notTrusted", actor),
      ...objectIf(!!clock && !isActing(clock, ref), "notYourTurn", actor),
    ],
    steps: [affect(ref, [prepaid], text("SAGA.Line.takesTrusted", { name }), "trusted")],
  };
});
