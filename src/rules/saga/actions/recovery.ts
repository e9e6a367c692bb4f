import { clockFor, roundOf } from "../../core/clock.ts";
import type { Ref } from "../../core/intent.ts";
import { futile } from "../../core/plans.ts";
import { areFoes } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text } from "../../core/text.ts";
import { SWIFTS_NEEDED, swiftsToRecover } from "../combat/action-budget.ts";
import { catchSecondWind, recharge, stepUp, wake } from "../combat/damage/recovery.ts";
import { objectIf, objection } from "../combat/objections.ts";
import { affect } from "../combat/timed-effects.ts";
import { hasPersistentCondition, isLiving, isOut } from "../model/creature.ts";
import { panelFor } from "../model/modifiers.ts";
import type { Cost } from "../model/terms.ts";
import { timed, type TimedKind, timedOf } from "../model/timed.ts";
import type { SagaAction, SagaFighter } from "../model/types.ts";
import { alsoObjecting, deed, type Deed, type Doing } from "./deed.ts";

export const secondWind = deed({ cost: "swift" }, ({ actor }) => ({
  objections: [
    ...secondWindObjections(actor).filter(() => actor.system.hp.value < actor.system.hp.max),
    ...futile(objectIf(actor.system.hp.value >= actor.system.hp.max, "notHurtEnough", actor)),
  ],
  steps: [catchSecondWind({ actor: actor.ref })],
}));

function secondWindObjections({ name, system, stats }: SagaFighter): Text[] {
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
  { actor, world, panel }: Doing,
  kind: TimedKind,
  other: Ref,
  done: Step[],
  needed = SWIFTS_NEEDED,
): Deed {
  const { ref, name, system } = actor;
  const clock = world.settings.countActions ? clockFor(world.clock, ref) : null;
  if (!clock) return { steps: done };

  const before = timedOf(system, kind).find((each) => each.other === other)?.progress ?? 0;
  const swifts = Math.min(panel.number("swifts", 1, [1, needed]), Math.max(1, needed - before));
  const progress = before + swifts;
  const costs = Array.from({ length: swifts }, (): Cost => "swift");
  if (progress >= needed) return { costs, steps: [affect(ref, [], null, kind), ...done] };
  const effort = timed(kind, {
    other,
    progress,
    ends: "turnEnd",
    of: ref,
    round: roundOf(clock) + 1,
  });
  return {
    costs,
    steps: [affect(ref, [effort], text("SAGA.Line.progress", { name, progress, needed }), kind)],
  };
}

export const recover = deed({ cost: "swift" }, (doing) => {
  const { actor } = doing;
  return alsoObjecting(
    bySwifts(doing, "recovering", "", [stepUp({ actor: actor.ref })], swiftsToRecover(actor)),
    ...futile(objectIf(actor.system.step === 0, "notShaken", actor)),
    ...objectIf(hasPersistentCondition(actor.system), "persistent", actor),
  );
});

/** The target's shields if it has any and is no foe, and otherwise one's own. */
export const rechargeShields = deed({ cost: "swift", targeted: true }, (doing) => {
  const { actor, target } = doing;
  const other = target && target.system.shield.max > 0 && !areFoes(actor, target) ? target : null;
  const shielded = other ?? actor;
  const { value, max } = shielded.system.shield;
  return alsoObjecting(
    {
      ...bySwifts(doing, "recharging", shielded.ref, [
        recharge({ actor: actor.ref, shielded: shielded.ref }),
      ]),
      ...(!other && { aims: [] }),
    },
    ...futile(objectIf(value >= max, max === 0 ? "noShields" : "shieldsFull", shielded)),
  );
});

/** The check after ten rounds comes by itself in a fight. This is for the hourly ones, or with no tracker. */
export const wakeCheck: SagaAction = {
  plan({ actor, choices }, world) {
    const sleeper = world.fighter(actor);
    const { system } = sleeper;
    const asleep = isOut(system) && isLiving(system) && !system.dead;
    const reason = objection("notUnconscious", sleeper);
    return {
      title: text("SAGA.Action.wakeCheck"),
      panel: panelFor(choices),
      ...(!asleep && { objections: [reason], missing: reason }),
      opening: { next: [wake({ actor })] },
    };
  },
};
