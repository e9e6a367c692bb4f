import type { Intent } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { provoke } from "../../saga/combat/attack/opportunity.ts";
import type { Stats } from "../../saga/model/derive/index.ts";
import { formFor } from "../../saga/model/modifiers.ts";
import { framed } from "../border.ts";
import { deriveFantasy } from "../derive.ts";
import type { FantasyAction, FantasyActor, FantasyWorld } from "../types.ts";
import { asked, line } from "../words.ts";
import type { FantasyPlan } from "./define.ts";

/** A maneuver provokes from someone whose base attack is below +1. */
export function isClumsy({ stats }: { stats: Stats }): boolean {
  return stats.baseAttack.total < 1;
}

/**
 * A maneuver whose card says why it provokes. A typed NPC can have every total and still no base
 * attack, so one that has none is asked for it, and keeps the answer.
 */
export function byBaseAttack(
  action: FantasyAction,
  isManeuver: (intent: Intent) => boolean = () => true,
): FantasyAction {
  const explained = (intent: Intent, world: FantasyWorld): FantasyPlan => {
    const plan = action.plan(intent, world);
    const actor = world.actor(intent.actor);
    const provokes = isClumsy(actor) && plan.opening.next?.some(provoke.is);
    const why = note(line("clumsy", { name: actor.name }));
    return provokes ? { ...plan, opening: framed([why], plan.opening) } : plan;
  };
  return {
    ...action,
    plan(intent, world) {
      if (!isManeuver(intent)) return action.plan(intent, world);
      const actor = world.actor(intent.actor);
      if (actor.hero || actor.system.baseAttack > 0) return explained(intent, world);

      const question = formFor(intent.choices);
      const hint = { ...asked("baseAttack"), note: text("FANTASY.Choice.baseAttackNote") };
      const baseAttack = question.number("baseAttack", 0, [0, 99], hint);
      const plan = explained(intent, withBaseAttack(actor, baseAttack, world));
      plan.form.include(question);
      const patch = { actor: actor.ref, system: { baseAttack } };
      return {
        ...plan,
        ambiguous: true,
        opening: { ...plan.opening, ...(baseAttack > 0 && { patch }) },
      };
    },
  };
}

function withBaseAttack(
  actor: FantasyActor,
  baseAttack: number,
  world: FantasyWorld,
): FantasyWorld {
  const system = { ...actor.system, baseAttack };
  const told = { ...actor, system, stats: deriveFantasy(system, actor.items, world.settings) };
  return { ...world, actor: (ref) => (ref === actor.ref ? told : world.actor(ref)) };
}
