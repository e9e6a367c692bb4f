import { clockFor } from "../../core/clock.ts";
import type { Intent } from "../../core/intent.ts";
import { Panel } from "../../core/panel.ts";
import type { Plan } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { isMove, type Deed } from "../deeds.ts";
import { isDeclaring } from "../phases.ts";
import { addDeclaration } from "../steps/declarations.ts";
import { openSegment } from "../steps/segment.ts";
import type { D6, D6Action, D6Fighter, D6World } from "../types.ts";
import { panelFor, previewDeeds, timingObjections, unableObjections } from "./choices.ts";

export interface Choosing {
  actor: D6Fighter;
  intent: Intent;
  world: D6World;
  panel: Panel;
  /** Whether it goes on the round's list, and is not done at once. */
  declares: boolean;
}

export interface Chosen extends Partial<Omit<Plan<D6>, "panel" | "opening">> {
  deeds: Deed[];
  /** What happens first. */
  before?: Step[];
  /** It may be done at once in a fight, with no declaration. */
  timely?: boolean;
}

/** An action that is declared while a round's declarations are open, and otherwise done at once. */
export function deedAction(
  kind: Pick<D6Action, "targeted" | "asks">,
  choose: (choosing: Choosing) => Chosen,
): D6Action {
  return {
    ...kind,
    plan(intent, world) {
      const actor = world.fighter(intent.actor);
      // This refuses a target who is gone, or who belongs to another ruleset.
      for (const { ref } of intent.targets) world.fighter(ref);
      const panel = panelFor(intent.choices);
      const clock = clockFor(world.clock, actor.ref);
      const declares = isDeclaring(clock) && !panel.switch("atOnce", false, { folded: true });
      const {
        deeds: chosen,
        before = [],
        timely,
        ...plan
      } = choose({ actor, intent, world, panel, declares });

      const [first] = chosen;
      const rolls = first && !isMove(first);
      const extraDice = rolls ? panel.number("extraDice", 0, [-20, 20]) : 0;
      const declared = [...actor.system.declared, ...(declares ? chosen : [])];
      const off = rolls ? previewDeeds(panel, actor, declared, { ...first, extraDice }) : [];
      const deeds = chosen.map((deed) => ({
        ...deed,
        extraDice,
        switchedOff: [...deed.switchedOff, ...off],
      }));

      const untimely = clock && (declares || !timely) ? timingObjections(actor, world) : [];
      const atOnce = (deed: Deed): Step =>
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
        panel,
        objections: [...unableObjections(actor), ...untimely, ...(plan.objections ?? [])],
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
