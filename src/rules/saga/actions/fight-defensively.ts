import { clockFor } from "../../core/clock.ts";
import { text } from "../../core/text.ts";
import { spentThisTurn } from "../combat/action-budget.ts";
import { objectIf } from "../combat/objections.ts";
import { affect } from "../combat/timed-effects.ts";
import { isTrained } from "../model/derive/traits.ts";
import { effect, timed, untilNextTurn } from "../model/timed.ts";
import { deed, type Deed, type Doing } from "./deed.ts";

function defend({ actor, world }: Doing, total: boolean): Deed {
  const { ref, name } = actor;
  const nimble = isTrained(actor.stats, "acrobatics");
  const bonus = total ? (nimble ? 10 : 5) : nimble ? 5 : 2;
  const effects = [effect("reflex", bonus, "dodge"), ...(total ? [] : [effect("attack", -5)])];
  const add = [
    timed("defensive", { effects, detail: total ? "total" : "", ...untilNextTurn(ref) }),
  ];
  if (!total && world.settings.defensiveIncludesAttack) {
    add.push(timed("prepaid", { detail: "attack", ends: "turnEnd", of: ref }));
  }
  const clock = clockFor(world.clock, ref);
  const attacked = !!clock && spentThisTurn(actor, clock).some(({ attack }) => attack);
  return {
    objections: objectIf(total && attacked, "hasAttacked", actor),
    steps: [
      affect(
        ref,
        add,
        text(total ? "SAGA.Line.totalDefense" : "SAGA.Line.defensive", { name, bonus }),
        "defensive",
      ),
    ],
  };
}

export const fightDefensively = deed({ cost: "standard" }, (doing) => defend(doing, false));

export const totalDefense = deed({ cost: "standard" }, (doing) => defend(doing, true));

