import { futile } from "../../core/plans.ts";
import { text, UserError } from "../../core/text.ts";
import { deedOf, isMove } from "../declaration.ts";
import { findPool } from "../derive.ts";
import { medpacOf } from "../items.ts";
import { useForce } from "../steps/declarations.ts";
import { barToTreating } from "../steps/medpacs.ts";
import type { D6Action } from "../types.ts";
import { formFor, readDifficulty } from "./choices.ts";
import { defineAction } from "./define.ts";

export const skill = defineAction({}, ({ actor, intent, form }) => {
  const { id, label } = findPool(actor.stats, intent.using);
  return {
    title: label,
    // The GM may call for a skill roll at any moment.
    timely: true,
    deeds: [deedOf({ kind: "skill", using: id, difficulty: readDifficulty(form) })],
  };
});

/** With no target, the medic is the patient. */
export const medpac = defineAction(
  { icon: "fa-kit-medical", shown: ({ items }) => !!medpacOf(items), targeted: true },
  ({ actor, intent, form, world, declares }) => {
    const aims = intent.targets.slice(0, 1);
    const deed = deedOf({
      kind: "medpac",
      targets: aims.map(({ ref }) => ref),
      difficulty: readDifficulty(form),
    });
    const moves = declares && actor.system.declared.some(isMove);
    const bar = moves ? null : barToTreating(actor, deed, world);
    // One that is only declared may yet find a patient to treat.
    const violations = bar ? [bar] : [];
    return { aims, deeds: [deed], violations: declares ? violations : futile(violations) };
  },
);

export const forcePoint: D6Action = {
  icon: "fa-hand-sparkles",
  shown: ({ system }) => system.forcePoints > 0 && !system.usingForce,
  plan(intent, world) {
    const { ref, name, system } = world.actor(intent.actor);
    if (system.usingForce) throw new UserError("D6.Problem.usingForce", { name });
    return {
      title: text("D6.Action.forcePoint"),
      form: formFor(intent.choices),
      violations: system.forcePoints > 0 ? [] : [text("D6.Objection.noForcePoints", { name })],
      opening: { next: [useForce({ actor: ref })] },
    };
  },
};
