import { labelled } from "../../core/action-form.ts";
import { secretNote } from "../../core/lines.ts";
import { LARGEST_NUMBER } from "../../core/schema.ts";
import type { Step } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import { breakOpen, strain } from "../combat/damage/objects.ts";
import { carriedItems, slabOf, SUBSTANCES } from "../combat/objects.ts";
import { affect } from "../combat/timed-effects.ts";
import { violationIf } from "../combat/violations.ts";
import { inHand } from "../combat/weapons.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { formFor } from "../model/modifiers.ts";
import { LAST_STEP } from "../model/track.ts";
import type { SagaAction } from "../model/types.ts";
import { planAttack } from "./attack-plan.ts";
import { defineAction, lacking, pickWeapon } from "./define.ts";

export const attackItem = defineAction(
  { icon: "fa-hammer", cost: "standard", targeted: true, asks: true },
  (context) => {
    const { actor, target, form } = context;
    if (!target) return lacking("target");
    const items = carriedItems(target).map(({ id, name }) => ({
      value: id,
      label: verbatim(name),
    }));
    if (!items[0]) return lacking("carriedItem");
    const weapon = pickWeapon(context, inHand(actor))?.weapon.id ?? UNARMED;
    return planAttack(context, weapon, {
      purpose: { kind: "item", item: form.pick("carriedItem", items, items[0].value) },
    });
  },
);

export const breakObject = defineAction(
  { icon: "fa-door-closed", cost: "standard", targeted: true },
  ({ actor, target }) => {
    if (!target) return lacking("target");
    const apart = actor.space && target.space ? reachDistance(actor.space, target.space) : 0;
    return {
      tags: [verbatim(target.name)],
      missing:
        target.system.nature === "object" && !target.system.vehicle
          ? undefined
          : text("SAGA.Missing.object"),
      violations: violationIf(apart > actor.stats.reach.total, "outOfReach", target),
      steps: [breakOpen({ actor: actor.ref, object: target.ref })],
    };
  },
);

/** Puts a weight on an object, or takes it off. */
export const overload: SagaAction = {
  icon: "fa-weight-hanging",
  asks: true,
  plan({ actor, choices }, world) {
    const { name, stats } = world.actor(actor);
    const form = formFor(choices);
    const limit = stats.loadLimit.total;
    const load = form.number("load", 0, [0, LARGEST_NUMBER], {
      note: text("SAGA.Reason.loadLimit", { limit }),
    });
    const step: Step =
      load > limit
        ? strain({ actor, steps: load > 2 * limit ? LAST_STEP : 1 })
        : affect(actor, [], text("SAGA.Line.bears", { name, load }), "overloaded");
    return { title: text("SAGA.Action.overload"), form, opening: { next: [step] } };
  },
};

/** Gives an object the damage reduction and hit points of so much of a substance. */
export const setSubstance: SagaAction = {
  icon: "fa-cubes",
  asks: true,
  plan({ actor, choices }) {
    const form = formFor(choices);
    const substance = form.pick("substance", labelled(SUBSTANCES), "metal");
    const { reduction, hp } = slabOf(substance, form.number("thickness", 1, [1, 9999]));
    const reductions =
      reduction > 0 ? [{ value: reduction, bypassedBy: [], stopsLightsabers: false }] : [];
    return {
      title: text(`${SUBSTANCES.labels}.${substance}`),
      form,
      opening: {
        lines: [secretNote(actor, text("SAGA.Line.madeOf", { reduction, hp }))],
        // With all its hit points it is as good as new.
        patch: { actor, system: { reductions, hp: { value: hp, max: hp }, step: 0, dead: false } },
      },
    };
  },
};
