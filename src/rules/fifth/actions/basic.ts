import { labelled } from "../../core/action-form.ts";
import { futile } from "../../core/plans.ts";
import { areFoes, company } from "../../core/sides.ts";
import { text } from "../../core/text.ts";
import { pay } from "../budget.ts";
import { give, lift } from "../condition-changes.ts";
import { has, held, untilNextTurn, untilTurnEnds } from "../held.ts";
import { isBeside } from "../map/sight.ts";
import { skillsOf } from "../terms.ts";
import type { FifthAction } from "../types.ts";
import { about, addLine, violationIf } from "../words.ts";
import { type ActionContext, type ActionPlan, defineAction, lacking, tooFar } from "./define.ts";

export const dash = defineAction({ icon: "fa-forward-fast", cost: "action" }, ({ actor }) => ({
  steps: [pay(actor.ref, "dash"), addLine(actor, "dashes", { feet: actor.stats.speeds.walk })],
}));

export function disengaging({ actor }: ActionContext): ActionPlan {
  return {
    steps: [
      give(actor.ref, held("disengaged", untilTurnEnds(actor.ref))),
      addLine(actor, "disengages"),
    ],
  };
}

export const disengage = defineAction(
  { icon: "fa-person-walking-arrow-loop-left", cost: "action" },
  disengaging,
);

export const dodge = defineAction({ icon: "fa-shield-halved", cost: "action" }, ({ actor }) => ({
  steps: [give(actor.ref, held("dodging", untilNextTurn(actor.ref))), addLine(actor, "dodges")],
}));

/** The target is the ally. The dialog picks the check, or the foe that they are to attack. */
export const help = defineAction(
  { icon: "fa-handshake-angle", cost: "action", targeted: true, asks: true },
  (context) => {
    const { actor, target: ally, world, form } = context;
    if (!ally) return lacking("ally");
    const foes = company(actor, world).filter(
      (other) => areFoes(actor, other) && !other.system.dead,
    );
    const tasks = [
      ...foes.map((foe) => ({ value: foe.ref, label: about(foe, "attackOn") })),
      { value: "check", label: text("FIFTH.Line.anyCheck") },
      ...labelled(skillsOf(world.settings.edition.terms)),
    ];
    const nearby = foes.find((foe) => isBeside(actor, foe, world));
    const task = form.pick("task", tasks, nearby?.ref ?? "check");
    const foe = foes.find(({ ref }) => ref === task);
    const mark = held("helped", {
      ...untilNextTurn(actor.ref),
      other: foe?.ref ?? "",
      detail: foe || task === "check" ? "" : task,
    });
    const label = tasks.find(({ value }) => value === task)?.label ?? "";
    return {
      violations: [
        ...violationIf(ally.ref === actor.ref, "self", actor),
        ...(foe ? tooFar(context, foe) : []),
      ],
      steps: [give(ally.ref, mark), addLine(actor, "helps", { other: ally.name, task: label })],
    };
  },
);

/** Puts out the fire on the target or, with none, on whoever does it. */
export function extinguishing(condition: string): FifthAction {
  return defineAction(
    { icon: "fa-fire-extinguisher", cost: "action", targeted: true },
    (context) => {
      const { actor, target } = context;
      const burning = target && has(target, condition) ? target : actor;
      return {
        violations: [
          ...futile(violationIf(!has(burning, condition), "notBurning", burning)),
          ...tooFar(context, burning),
        ],
        steps: [lift(burning.ref, condition)],
      };
    },
  );
}
