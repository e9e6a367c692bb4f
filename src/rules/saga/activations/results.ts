import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { applyDamage } from "../combat/damage/apply.ts";
import { heal } from "../combat/damage/healing.ts";
import { moveOnTrack } from "../combat/damage/vitals.ts";
import { timingOf } from "../combat/durations.ts";
import { copiesOf } from "../combat/limits.ts";
import { showLine } from "../combat/lines.ts";
import { setPosture } from "../combat/posture.ts";
import { defineStep } from "../combat/step-table.ts";
import { affect, bestow } from "../combat/timed-effects.ts";
import { hasPersistentCondition } from "../model/creature.ts";
import { ignores } from "../model/derive/adjustments.ts";
import { scaled, scaleOf } from "../model/derive/effects.ts";
import { keyOf, type SagaItem } from "../model/items.ts";
import { timed, type TimedEffect, without } from "../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import type { Result } from "../model/usage.ts";

/** The best of the results that a check has reached. */
export function resultAt(results: Result[], total: number): Result | undefined {
  return results
    .filter(({ difficulty }) => difficulty <= Math.max(0, total))
    .toSorted((a, b) => b.difficulty - a.difficulty)[0];
}

/** The same, with any others that take the very same check. */
export function resultsAt(results: Result[], total: number): Result[] {
  const best = resultAt(results, total);
  return results.filter(({ difficulty }) => difficulty === best?.difficulty);
}

/** One result, on its way to one target. */
export interface Landing {
  user: SagaActor;
  item: SagaItem;
  /** What its timed effect is called. */
  name: string;
  /** Tells its timed effect from others, if the item's key is not enough for that. */
  detail?: string;
  result: Result;
  target: SagaActor;
  /** As rolled, once for all targets. */
  damage: number;
  triggered?: boolean;
  /** The range that it was used at, for a result that holds only within it. */
  range?: number;
}

/** The timed effect that a result leaves. A second one of the same `detail` takes the first one's place. */
export function bestowal(
  { user, item, name, detail = keyOf(item), result, target, range = 0 }: Omit<Landing, "damage">,
  world: SagaWorld,
): TimedEffect {
  const bestowing = {
    copies: copiesOf(item, user.stats.activeItems).length || 1,
    recipient: target.stats,
  };
  return timed("bestowed", {
    name,
    source: user.name,
    by: user.ref,
    detail,
    other: result.againstTarget ? target.ref : "",
    effects: result.effects.map((each) =>
      each.kind === "modifier"
        ? {
            ...each,
            scale: "fixed",
            most: 0,
            value: scaled(each, scaleOf(each.scale, item, user.stats, bestowing)),
          }
        : each,
    ),
    tether: {
      sight: result.tether === "sight" && !ignores(user.stats, "losingSight"),
      squares: result.tether === "range" ? range : 0,
    },
    spentBy: result.spentBy,
    ...timingOf(result.lasts, user.ref, target.ref, world),
  });
}

export function harmStep(
  {
    user,
    target,
    result,
    damage,
    triggered,
  }: Pick<Landing, "user" | "target" | "result" | "damage" | "triggered">,
  half: boolean,
): Step[] {
  if (!result.damage) return [];
  const types = result.damageType === "untyped" ? [] : [result.damageType];
  return [
    applyDamage({
      actor: target.ref,
      blow: {
        amount: damage,
        types,
        stun: false,
        lightsaber: false,
        half,
        by: user.ref,
        ...(triggered && { triggered }),
      },
    }),
  ];
}

export function resultSteps(landing: Landing, world: SagaWorld, half = false): Step[] {
  const { user, result, target } = landing;
  const actor = target.ref;
  const steps = harmStep(landing, half);
  if (result.endsPersistent) steps.push(endPersistent({ actor }));
  if (result.steps !== 0) steps.push(moveOnTrack({ actor, steps: result.steps }));
  if (result.prone) steps.push(setPosture({ actor, prone: true }));
  if (result.healsPerLevel > 0) {
    steps.push(
      heal({
        actor,
        amount: result.healsPerLevel * Math.max(1, target.stats.level.total),
      }),
    );
  }
  if (result.extraAction !== "none") {
    const extra = timed("prepaid", { detail: result.extraAction, ends: "turnEnd", of: actor });
    const cost = text(`SAGA.Cost.${result.extraAction}`);
    steps.push(affect(actor, [extra], text("SAGA.Line.extraAction", { name: target.name, cost })));
  }
  if (result.effects.length > 0) {
    steps.push(
      bestow({
        actor: result.againstTarget ? user.ref : actor,
        bestowed: bestowal(landing, world),
      }),
    );
  }
  if (result.says) steps.push(showLine({ line: verbatim(result.says) }));
  return steps;
}

const endPersistent = defineStep(
  "endPersistent",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const { system } = world.actor(actor);
    return {
      lines: hasPersistentCondition(system)
        ? [note(text("SAGA.Line.conditionsCleared"), "success")]
        : [],
      patch: {
        actor,
        system: { persistent: [], injured: false, timed: without(system, "afterRage") },
      },
    };
  },
);
