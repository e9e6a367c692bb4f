import { encounterOf } from "../../core/encounter.ts";
import { text } from "../../core/text.ts";
import { spentThisTurn } from "../combat/action-budget.ts";
import { affect } from "../combat/timed-effects.ts";
import { violationIf } from "../combat/violations.ts";
import { isTrained } from "../model/derive/traits.ts";
import { effect, timed, untilNextTurn } from "../model/timed.ts";
import { type ActionContext, type ActionPlan, defineAction } from "./define.ts";

function defend({ actor, world }: ActionContext, total: boolean): ActionPlan {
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
  const encounter = encounterOf(world.encounter, ref);
  const attacked = !!encounter && spentThisTurn(actor, encounter).some(({ attack }) => attack);
  return {
    violations: violationIf(total && attacked, "hasAttacked", actor),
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

export const fightDefensively = defineAction(
  { icon: "fa-shield-halved", cost: "standard" },
  (context) => defend(context, false),
);

export const totalDefense = defineAction({ icon: "fa-shield", cost: "standard" }, (context) =>
  defend(context, true),
);
