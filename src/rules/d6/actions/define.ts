import { ActionForm } from "../../core/action-form.ts";
import { encounterOf } from "../../core/encounter.ts";
import type { Intent } from "../../core/intent.ts";
import type { ActionTraits, Plan } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { type Declaration, isMove } from "../declaration.ts";
import { isDeclaring } from "../phases.ts";
import { addDeclaration } from "../steps/declarations.ts";
import { openSegment } from "../steps/segment.ts";
import type { D6, D6Action, D6Actor, D6World } from "../types.ts";
import { formFor, previewDeeds, timingViolations, unableViolations } from "./choices.ts";

export interface ActionContext {
  actor: D6Actor;
  intent: Intent;
  world: D6World;
  form: ActionForm;
  /** Whether it goes on the round's list, and is not done at once. */
  declares: boolean;
}

export interface ActionPlan extends Partial<Omit<Plan<D6>, "form" | "opening">> {
  deeds: Declaration[];
  /** What happens first. */
  before?: Step[];
  /** It may be done at once in a fight, with no declaration. */
  timely?: boolean;
}

/** An action that is declared while a round's declarations are open, and otherwise done at once. */
export function defineAction(
  kind: ActionTraits<D6>,
  choose: (context: ActionContext) => ActionPlan,
): D6Action {
  return {
    ...kind,
    plan(intent, world) {
      const actor = world.actor(intent.actor);
      // This refuses a target who is gone, or who belongs to another ruleset.
      for (const { ref } of intent.targets) world.actor(ref);
      const form = formFor(intent.choices);
      const encounter = encounterOf(world.encounter, actor.ref);
      const declares = isDeclaring(encounter) && !form.switch("atOnce", false, { folded: true });
      const {
        deeds: chosen,
        before = [],
        timely,
        ...plan
      } = choose({ actor, intent, world, form, declares });

      const [first] = chosen;
      const rolls = first && !isMove(first);
      const extraDice = rolls ? form.number("extraDice", 0, [-20, 20]) : 0;
      const declared = [...actor.system.declared, ...(declares ? chosen : [])];
      const off = rolls ? previewDeeds(form, actor, declared, { ...first, extraDice }) : [];
      const deeds = chosen.map((deed) => ({
        ...deed,
        extraDice,
        switchedOff: [...deed.switchedOff, ...off],
      }));

      const untimely = encounter && (declares || !timely) ? timingViolations(actor, world) : [];
      const atOnce = (deed: Declaration): Step =>
        openSegment({
          attempts: [{ actor: actor.ref, deed, linked: false }],
        });
      const next: Step[] = declares
        ? [addDeclaration({ actor: actor.ref, deeds, afresh: false })]
        : deeds.map(atOnce);
      return {
        title: text(`D6.Action.${intent.action}`),
        tags: declares ? [text("D6.Deed.declared")] : [],
        ...(declares && { submit: "D6.Choice.submit" }),
        ...plan,
        form,
        violations: [...unableViolations(actor), ...untimely, ...(plan.violations ?? [])],
        opening: { next: [...before, ...next] },
        ...(declares && {
          rehearsal: (target) => [
            ...before,
            ...next,
            ...deeds.filter(({ targets }) => targets.includes(target)).map(atOnce),
          ],
        }),
      };
    },
  };
}
