import { encounterOf, roundOf } from "../../core/encounter.ts";
import type { Ref } from "../../core/intent.ts";
import { futile } from "../../core/plans.ts";
import { areFoes } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text } from "../../core/text.ts";
import { SWIFTS_NEEDED, swiftsToRecover } from "../combat/action-budget.ts";
import { catchSecondWind, recharge, stepUp, wake } from "../combat/damage/recovery.ts";
import { affect } from "../combat/timed-effects.ts";
import { violation, violationIf } from "../combat/violations.ts";
import { hasPersistentCondition, isLiving, isOut } from "../model/creature.ts";
import { formFor } from "../model/modifiers.ts";
import type { Cost } from "../model/terms.ts";
import { timed, type TimedKind, timedOf } from "../model/timed.ts";
import type { SagaAction, SagaActor } from "../model/types.ts";
import { type ActionContext, type ActionPlan, defineAction, withViolations } from "./define.ts";

export const secondWind = defineAction({ icon: "fa-wind", cost: "swift" }, ({ actor }) => ({
  violations: [
    ...secondWindViolations(actor).filter(() => actor.system.hp.value < actor.system.hp.max),
    ...futile(violationIf(actor.system.hp.value >= actor.system.hp.max, "notHurtEnough", actor)),
  ],
  steps: [catchSecondWind({ actor: actor.ref })],
}));

function secondWindViolations({ name, system, stats }: SagaActor): Text[] {
  const because = (reason: string): Text[] => [text(`SAGA.Objection.${reason}`, { name })];
  if (stats.secondWindsPerDay === 0) return because("notHeroic");
  if (system.secondWind.today >= stats.secondWindsPerDay) return because("windedToday");
  if (system.secondWind.thisEncounter) return because("windedThisEncounter");
  return system.hp.value > system.hp.max / 2 ? because("notHurtEnough") : [];
}

/**
 * Puts swift actions towards something that takes several. The progress is lost if a turn goes by
 * with none put in. Outside a fight it is simply done.
 */
export function bySwifts(
  { actor, world, form }: ActionContext,
  kind: TimedKind,
  other: Ref,
  done: Step[],
  needed = SWIFTS_NEEDED,
): ActionPlan {
  const { ref, name, system } = actor;
  const encounter = world.settings.countActions ? encounterOf(world.encounter, ref) : null;
  if (!encounter) return { steps: done };

  const before = timedOf(system, kind).find((each) => each.other === other)?.progress ?? 0;
  const swifts = Math.min(form.number("swifts", 1, [1, needed]), Math.max(1, needed - before));
  const progress = before + swifts;
  const costs = Array.from({ length: swifts }, (): Cost => "swift");
  if (progress >= needed) return { costs, steps: [affect(ref, [], null, kind), ...done] };
  const effort = timed(kind, {
    other,
    progress,
    ends: "turnEnd",
    of: ref,
    round: roundOf(encounter) + 1,
  });
  return {
    costs,
    steps: [affect(ref, [effort], text("SAGA.Line.progress", { name, progress, needed }), kind)],
  };
}

export const recover = defineAction({ icon: "fa-arrow-trend-up", cost: "swift" }, (context) => {
  const { actor } = context;
  return withViolations(
    bySwifts(context, "recovering", "", [stepUp({ actor: actor.ref })], swiftsToRecover(actor)),
    ...futile(violationIf(actor.system.step === 0, "notShaken", actor)),
    ...violationIf(hasPersistentCondition(actor.system), "persistent", actor),
  );
});

/** The target's shields if it has any and is no foe, and otherwise one's own. */
export const rechargeShields = defineAction(
  { icon: "fa-bolt", cost: "swift", targeted: true },
  (context) => {
    const { actor, target } = context;
    const other = target && target.system.shield.max > 0 && !areFoes(actor, target) ? target : null;
    const shielded = other ?? actor;
    const { value, max } = shielded.system.shield;
    return withViolations(
      {
        ...bySwifts(context, "recharging", shielded.ref, [
          recharge({ actor: actor.ref, shielded: shielded.ref }),
        ]),
        ...(!other && { aims: [] }),
      },
      ...futile(violationIf(value >= max, max === 0 ? "noShields" : "shieldsFull", shielded)),
    );
  },
);

/** The check after ten rounds comes by itself in a fight. This is for the hourly ones, or with no tracker. */
export const wakeCheck: SagaAction = {
  icon: "fa-eye",
  plan({ actor, choices }, world) {
    const sleeper = world.actor(actor);
    const { system } = sleeper;
    const asleep = isOut(system) && isLiving(system) && !system.dead;
    const reason = violation("notUnconscious", sleeper);
    return {
      title: text("SAGA.Action.wakeCheck"),
      form: formFor(choices),
      ...(!asleep && { violations: [reason], missing: reason }),
      opening: { next: [wake({ actor })] },
    };
  },
};
