import { futile } from "../../core/plans.ts";
import { Problem, text } from "../../core/text.ts";
import { deedOf, isMove } from "../deeds.ts";
import { findPool } from "../derive.ts";
import { useForce } from "../steps/declarations.ts";
import { barToTreating } from "../steps/medpacs.ts";
import type { D6Action } from "../types.ts";
import { panelFor, readDifficulty } from "./choices.ts";
import { deedAction } from "./deed.ts";

export const skill = deedAction({}, ({ actor, intent, panel }) => {
  const { id, label } = findPool(actor.stats, intent.using);
  return {
    title: label,
    // The GM may call for a skill roll at any moment.
    timely: true,
    deeds: [deedOf({ kind: "skill", using: id, difficulty: readDifficulty(panel) })],
  };
});

/** With no target, the medic is the patient. */
export const medpac = deedAction(
  { targeted: true },
  ({ actor, intent, panel, world, declares }) => {
    const aims = intent.targets.slice(0, 1);
    const deed = deedOf({
      kind: "medpac",
      targets: aims.map(({ ref }) => ref),
      difficulty: readDifficulty(panel),
    });
    const moves = declares && actor.system.declared.some(isMove);
    const bar = moves ? null : barToTreating(actor, deed, world);
    // One that is only declared may yet find a patient to treat.
    const objections = bar ? [bar] : [];
    return { aims, deeds: [deed], objections: declares ? objections : futile(objections) };
  },
);

export const forcePoint: D6Action = {
  plan(intent, world) {
    const { ref, name, system } = world.fighter(intent.actor);
    if (system.usingForce) throw new Problem("D6.Problem.usingForce", { name });
    return {
      title: text("D6.Action.forcePoint"),
      panel: panelFor(intent.choices),
      objections: system.forcePoints > 0 ? [] : [text("D6.Objection.noForcePoints", { name })],
      opening: { next: [useForce({ actor: ref })] },
    };
  },
};
