import { labelled } from "../../core/action-form.ts";
import { futile } from "../../core/plans.ts";
import { type Text, text, verbatim } from "../../core/text.ts";
import { showLine } from "../combat/lines.ts";
import { violation, violationIf } from "../combat/violations.ts";
import { handle, usualAttack } from "../combat/weapons.ts";
import { type Attack, isBodily, isProficient } from "../model/derive/attacks.ts";
import { RATES, type Weapon, WEAPON_MODES } from "../model/items.ts";
import type { Cost } from "../model/terms.ts";
import type { SagaAction, SagaActor } from "../model/types.ts";
import {
  type ActionContext,
  type ActionPlan,
  defineAction,
  pickWeapon,
  withViolations,
} from "./define.ts";

function weaponsWhere({ stats }: SagaActor, test: (weapon: Weapon["system"]) => boolean): Attack[] {
  return stats.attacks.filter(({ weapon }) => !isBodily(weapon) && test(weapon.system));
}

/** An action on one of the weapons that it suits, which objects if there is none. */
export function onWeapon(
  icon: string,
  cost: Cost,
  none: string,
  suits: (weapon: Weapon["system"]) => boolean,
  make: (context: ActionContext, weapon: Weapon) => ActionPlan,
): SagaAction {
  return defineAction({ icon, cost }, (context) => {
    const { actor, intent } = context;
    const able = weaponsWhere(actor, suits);
    const named = intent.using ? [usualAttack(actor, intent.using)] : able;
    const weapon = pickWeapon(context, named)?.weapon;
    if (!weapon)
      return { steps: [], violations: [violation(none, actor)], missing: violation(none, actor) };
    const made = {
      img: weapon.img,
      tags: [verbatim(weapon.name)],
      ambiguous: named.length > 1,
      ...make(context, weapon),
    };
    return withViolations(made, ...futile(violationIf(!suits(weapon.system), none, actor)));
  });
}

function told(key: string, { name }: SagaActor, weapon: Weapon): Text {
  return text(`SAGA.Line.${key}`, { name, weapon: weapon.name });
}

/** From a holster, out of a pack or off the ground. */
export const draw = onWeapon(
  "fa-hand-holding",
  "move",
  "nothingToDraw",
  ({ equipped }) => !equipped,
  ({ actor }, weapon) => {
    const { kept, group } = weapon.system;
    // Only drawing from a holster can be made quicker.
    const fetching: Record<typeof kept, Cost[]> = {
      holster: [],
      container: ["move", "move"],
      ground: ["move"],
    };
    const unlit: Cost[] =
      group === "lightsabers" && !isProficient(actor.stats, weapon) ? ["swift"] : [];
    return {
      costs: kept === "holster" ? ["move"] : [],
      surcharge: [...fetching[kept], ...unlit],
      provokes: kept !== "holster" && [],
      steps: [
        handle(
          actor.ref,
          weapon.id,
          { equipped: true, kept: "holster" },
          told(`draws_${kept}`, actor, weapon),
        ),
      ],
    };
  },
);

export const holster = onWeapon(
  "fa-box-archive",
  "move",
  "nothingInHand",
  ({ equipped }) => equipped,
  ({ actor }, weapon) => ({
    steps: [
      handle(
        actor.ref,
        weapon.id,
        { equipped: false, kept: "holster" },
        told("holsters", actor, weapon),
      ),
    ],
  }),
);

export const dropping = (cost: Cost): SagaAction =>
  onWeapon(
    "fa-down-long",
    cost,
    "nothingInHand",
    ({ equipped }) => equipped,
    ({ actor, form }, weapon) => ({
      violations: violationIf(form.number("squaresAway", 0, [0, 99]) > 1, "dropTooFar", actor),
      steps: [
        handle(
          actor.ref,
          weapon.id,
          { equipped: false, kept: "ground" },
          told("drops", actor, weapon),
        ),
      ],
    }),
  );

export const drop = dropping("swift");

function switched(
  { ref }: SagaActor,
  { id, name }: Weapon,
  setting: Parameters<typeof handle>[2],
  mode: Text,
): ActionPlan {
  return { steps: [handle(ref, id, setting, text("SAGA.Line.setsMode", { weapon: name, mode }))] };
}

export const switchMode = onWeapon(
  "fa-toggle-on",
  "swift",
  "noOtherMode",
  ({ stun, equipped }) => equipped && stun === "setting",
  ({ actor, form }, weapon) => {
    const mode = form.pick(
      "mode",
      labelled(WEAPON_MODES),
      weapon.system.mode === "stun" ? "lethal" : "stun",
    );
    return switched(actor, weapon, { mode }, text(`SAGA.Mode.${mode}`));
  },
);

export const switchRate = onWeapon(
  "fa-ellipsis",
  "swift",
  "noOtherMode",
  ({ autofire, equipped }) => equipped && autofire === "setting",
  ({ actor, form }, weapon) => {
    const rate = form.pick(
      "rate",
      labelled(RATES),
      weapon.system.rate === "single" ? "autofire" : "single",
    );
    return switched(actor, weapon, { rate }, text(`SAGA.Rate.${rate}`));
  },
);

/** An action whose effect is for the table to tell. It only takes its time. */
function narrated(
  icon: string,
  cost: Cost,
  read: (context: ActionContext) => Partial<ActionPlan> = () => ({}),
): SagaAction {
  return defineAction({ icon, cost, asks: true }, (context) => {
    const words = context.form.text("what");
    return { ...read(context), steps: words ? [showLine({ line: verbatim(words) })] : [] };
  });
}

export const manipulate = narrated("fa-door-open", "move", ({ form }) => {
  const stored = form.switch("fromContainer");
  return {
    costs: stored ? ["move", "move"] : ["move"],
    provokes: (form.switch("picksUp") || stored) && [],
  };
});
export const activate = narrated("fa-power-off", "swift");
export const freeAction = narrated("fa-comment", "free");
