import * as v from "valibot";
import { refSchema } from "../../../core/intent.ts";
import { type Line, note, secretNote } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { type Creature, isLiving, isOut } from "../../model/creature.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { amend, collect } from "../events.ts";
import { followedBy, prefaced } from "../outcomes.ts";
import { type IncomingDamage, incomingDamageSchema } from "../schemas.ts";
import { defineStep } from "../step-table.ts";
import { killingBlow } from "./death.ts";
import { throughReduction, throughShield } from "./protection.ts";
import { moveOnTrack, setVitals } from "./vitals.ts";

type Kind = "lethal" | "stun" | "ion";

/** Damage reaches a target: halving, shields, reduction, threshold, and then hit points. */
export const applyDamage = defineStep(
  "harm",
  {
    actor: refSchema,
    blow: incomingDamageSchema,
    /** It can be put off no longer. */
    now: v.optional(v.boolean()),
  },
  ({ actor, blow, now }, world): SagaOutcome => {
    const target = world.actor(actor);
    const instead = now ? null : amend("insteadOfDamage", { target, blow, world }, null);
    const outcome = instead ?? harm(target, blow, world);
    return followedBy(outcome, collect("onDamaged", { target, blow, outcome, world }));
  },
);

export function harm(target: SagaActor, blow: IncomingDamage, world: SagaWorld): SagaOutcome {
  const { ref: actor, name, system } = target;
  if (system.dead) return { lines: [note(text("SAGA.Line.pastHarm", { name }))] };
  if (blow.stun && !isLiving(system)) {
    return { lines: [note(text("SAGA.Line.immuneToStun", { name }))] };
  }

  const amount = blow.half ? Math.floor(blow.amount / 2) : blow.amount;
  const shielded = throughShield(target, amount);
  const { left, ...reduced } = throughReduction(target, shielded.left, blow);
  const lines = [
    ...(blow.half ? [note(text("SAGA.Line.halved", { amount }))] : []),
    ...shielded.lines,
    ...reduced.lines,
  ];
  const shield = { ...system.shield, value: shielded.rating };
  const { hitSteps = 0 } = blow;
  if (left === 0 && !(blow.finishing && isOut(system))) {
    return {
      lines: [...lines, note(text("SAGA.Line.noDamage"))],
      patch: { actor, system: { shield } },
      ...(hitSteps > 0 && { next: [moveOnTrack({ actor, steps: hitSteps })] }),
    };
  }
  return {
    ...prefaced(lines, wound(target, blow, left, shield, world)),
    dealt: { to: actor, amount: left },
  };
}

/** What is `left` of a blow, against the threshold and then the hit points. */
function wound(
  target: SagaActor,
  blow: IncomingDamage,
  left: number,
  shield: Creature["shield"],
  world: SagaWorld,
): SagaOutcome {
  const { ref: actor, system } = target;
  const { hitSteps = 0 } = blow;
  const kind = kindOf(blow);
  const threshold = target.stats.threshold.total + (blow.foeThreshold ?? 0);
  const massive = left >= threshold;
  const lost = kind === "lethal" ? left : Math.floor(left / 2);
  const lines = [thresholdLine(target, left, massive, threshold)];
  if (kind !== "lethal") lines.push(halvingLine(target, kind, lost));

  const spared = Math.min(lost, system.bonusHitPoints);
  const bonusHitPoints = system.bonusHitPoints - spared;
  if (spared > 0)
    lines.push(
      secretNote(actor, text("SAGA.Line.bonusHitPointsLost", { spared, left: bonusHitPoints })),
    );
  const hp = system.hp.value - (lost - spared);
  const steps = hitSteps + (massive ? stepsAtThreshold(blow, system) : 0);
  const stunned = isOut(system) ? system.stunned && kind === "stun" : kind === "stun";
  const outcome = prefaced(
    lines,
    setVitals(
      target,
      { hp, step: system.step + steps },
      { shield, stunned, ...(spared > 0 && { bonusHitPoints }) },
    ),
  );
  const destroys = kind === "lethal" && massive && hp <= 0;
  const excess = massive ? left - threshold : null;
  const after = collect("afterDamage", { target, blow, amount: left, excess, destroys, world });
  if (blow.finishing && kind === "lethal" && (hp <= 0 || isOut(system)))
    return followedBy(killingBlow(outcome, target, false, world), after);
  const kills = kind === "lethal" && massive && (hp <= 0 || (isOut(system) && isLiving(system)));
  return followedBy(kills ? killingBlow(outcome, target, !isOut(system), world) : outcome, after);
}

function kindOf({ stun, types }: IncomingDamage): Kind {
  if (stun) return "stun";
  return types.includes("ion") ? "ion" : "lethal";
}

function stepsAtThreshold(blow: IncomingDamage, creature: Creature): number {
  const usual = blow.steps ?? usualSteps(kindOf(blow), creature);
  return usual > 0 ? usual + (blow.thresholdSteps ?? 0) : 0;
}

function usualSteps(kind: Kind, creature: Creature): number {
  if (kind === "lethal") return 1;
  return kind === "stun" || !isLiving(creature) || creature.cybernetic ? 2 : 0;
}

export function thresholdLine(
  { ref, stats }: SagaActor,
  damage: number,
  massive: boolean,
  threshold = stats.threshold.total,
): Line {
  const key = massive ? "thresholdMet" : "thresholdNotMet";
  const told = text(`SAGA.Line.${key}`, { damage, threshold });
  return secretNote(ref, told, text(`SAGA.Veiled.${key}`), massive ? "warning" : "plain");
}

function halvingLine({ ref }: SagaActor, kind: "stun" | "ion", lost: number): Line {
  return secretNote(ref, text(`SAGA.Line.${kind}Half`, { lost }), text(`SAGA.Veiled.${kind}Half`));
}
