import { clockFor, isActing } from "../../../core/clock.ts";
import { text } from "../../../core/text.ts";
import { deed, objectIf, objection } from "../../actions/deed.ts";
import { hasTrait } from "../../derive/traits.ts";
import { affect } from "../../steps/effects.ts";
import { hasTimed, timed } from "../../timed.ts";
import { bestowing, type Handler, multiplied } from "../handler.ts";

const MOST_COORDINATION = 5;

export const bornLeader: Handler = ({ user, world }) => ({
  lands(landing) {
    const sight = !hasTrait(user.stats, "distantCommand");
    return bestowing(landing, world, { tether: { sight, squares: 0 } });
  },
});

export const coordinate: Handler = ({ feature }) => ({
  alters: (result) => multiplied(result, Math.min(MOST_COORDINATION, feature.picks)),
});

export const rally: Handler = () => ({
  spares: (ally) =>
    ally.system.hp.value * 2 < ally.system.hp.max ? null : objection("needsNoRally", ally),
});

export const trust: Handler = ({ world }) => ({
  lands: (landing) => bestowing(landing, world, { kind: "trusted" }),
});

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
