import { labelled } from "../../core/panel.ts";
import { futile } from "../../core/plans.ts";
import { areFoes, company } from "../../core/sides.ts";
import { text } from "../../core/text.ts";
import { pay } from "../budget.ts";
import { give, lift } from "../condition-changes.ts";
import { has, held, untilNextTurn, untilTurnEnds } from "../held.ts";
import { isBeside } from "../map/sight.ts";
import { skillsOf } from "../terms.ts";
import type { FifthAction } from "../types.ts";
import { about, objectIf, say } from "../words.ts";
import { deed, type Deed, type Doing, lacking, tooFar } from "./deed.ts";

export const dash = deed({ cost: "action" }, ({ actor }) => ({
  steps: [pay(actor.ref, "dash"), say(actor, "dashes", { feet: actor.stats.speeds.walk })],
}));

export function disengaging({ actor }: Doing): Deed {
  return {
    steps: [
      give(actor.ref, held("disengaged", untilTurnEnds(actor.ref))),
      say(actor, "disengages"),
    ],
  };
}

export const disengage = deed({ cost: "action" }, disengaging);

export const dodge = deed({ cost: "action" }, ({ actor }) => ({
  steps: [give(actor.ref, held("dodging", untilNextTurn(actor.ref))), say(actor, "dodges")],
}));

/** The target is the ally. The dialog picks the check, or the foe that they are to attack. */
export const help = deed({ cost: "action", targeted: true, asks: true }, (doing) => {
  const { actor, target: ally, world, panel } = doing;
  if (!ally) return lacking("ally");
  const foes = company(actor, world).filter((other) => areFoes(actor, other) && !other.system.dead);
  const tasks = [
    ...foes.map((foe) => ({ value: foe.ref, label: about(foe, "attackOn") })),
    { value: "check", label: text("FIFTH.Line.anyCheck") },
    ...labelled(skillsOf(world.settings.edition.terms)),
  ];
  const nearby = foes.find((foe) => isBeside(actor, foe, world));
  const task = panel.pick("task", tasks, nearby?.ref ?? "check");
  const foe = foes.find(({ ref }) => ref === task);
  const mark = held("helped", {
    ...untilNextTurn(actor.ref),
    other: foe?.ref ?? "",
    detail: foe || task === "check" ? "" : task,
  });
  const label = tasks.find(({ value }) => value === task)?.label ?? "";
  return {
    objections: [
      ...objectIf(ally.ref === actor.ref, "self", actor),
      ...(foe ? tooFar(doing, foe) : []),
    ],
    steps: [give(ally.ref, mark), say(actor, "helps", { other: ally.name, task: label })],
  };
});

/** Puts out the fire on the target or, with none, on whoever does it. */
export function extinguishing(condition: string): FifthAction {
  return deed({ cost: "action", targeted: true }, (doing) => {
    const { actor, target } = doing;
    const burning = target && has(target, condition) ? target : actor;
    return {
      objections: [
        ...futile(objectIf(!has(burning, condition), "notBurning", burning)),
        ...tooFar(doing, burning),
      ],
      steps: [lift(burning.ref, condition)],
    };
  });
}
