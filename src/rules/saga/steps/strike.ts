import type { Rolling } from "../../core/dice.ts";
import { type CardButton, note, type Verdict } from "../../core/lines.ts";
import type { Patch } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { harmsWayOffer } from "../activations/reactions/harms-way.ts";
import { againstLine } from "../against.ts";
import { coverFireAfter } from "../attack/allies.ts";
import { dealsDamage } from "../attack/purposes.ts";
import { type AttackRoll, rollAttack } from "../attack/roll.ts";
import { lineUp, type Shot } from "../attack/shot.ts";
import { attackerAfter } from "../attack/used-up.ts";
import { hasTrait } from "../derive/traits.ts";
import { forcePointButton } from "../force-points.ts";
import { destinedHit, meetFate } from "../force/fate.ts";
import type { Saga, SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { comingRound, isSecondPass, withBattery } from "../vehicles/gunnery.ts";
import { parryOrLand } from "./parry.ts";
import type { Hit, Strike } from "./parts.ts";
import type { Step, StepOf } from "./step.ts";

export const VERDICTS = {
  hit: { text: text("SAGA.Verdict.hit"), tone: "success", hit: true },
  critical: { text: text("SAGA.Verdict.critical"), tone: "critical", hit: true },
  miss: { text: text("SAGA.Verdict.miss"), tone: "failure", hit: false },
  negated: { text: text("SAGA.Verdict.negated"), tone: "failure" },
  success: { text: text("SAGA.Verdict.success"), tone: "success" },
  failure: { text: text("SAGA.Verdict.failure"), tone: "failure" },
} satisfies Record<string, Verdict>;

/** Attacks that do not wait for one another, each in a section of its own. */
export function strikes(step: StepOf<"strikes">, world: SagaWorld): SagaOutcome {
  return {
    next: coverFireAfter(step.strikes, world),
    branches: step.strikes.map((strike) => ({
      about: strike.target,
      steps: [{ type: "strike", strike }],
    })),
  };
}

/** The attack roll, against the target's defense. */
export function* strike({ strike }: StepOf<"strike">, world: SagaWorld): Rolling<SagaOutcome> {
  const guarded = harmsWayOffer(strike, world);
  if (guarded) return guarded;
  const shot = lineUp(strike, world);
  const { target, damage } = shot;
  if (strike.purpose.kind === "coupDeGrace") {
    const hit = { strike, total: 0, critical: true, damage };
    return {
      verdict: VERDICTS.critical,
      patch: spentOn(shot, shot.attacker, strike, world),
      next: [{ type: "land", hit }],
    };
  }

  if (shot.coordinated) {
    const hit = { strike, total: 0, critical: false, damage };
    return {
      lines: [note(text("SAGA.Line.coordinated"))],
      verdict: VERDICTS.success,
      patch: spentOn(shot, shot.attacker, strike, world),
      next: [{ type: "land", hit }],
    };
  }
  if (shot.destined && shot.position.cover !== "total") return destinedHit(shot, strike, world);
  const { outcome, hit, missed } = yield* rollToHit(shot, strike, world);
  if (missed)
    return {
      ...outcome,
      verdict: VERDICTS.miss,
      next: [...afterMiss(shot, strike, world), ...comingRound(shot, strike, world)],
    };
  if (shot.negated) return { ...outcome, verdict: VERDICTS.negated };
  const verdict = hit.critical ? VERDICTS.critical : VERDICTS.hit;
  const stands = {
    ...outcome,
    ...((target || hit.critical) && { verdict }),
    ...parryOrLand(shot, hit),
  };
  return meetFate(stands, hit, world);
}

/** The roll itself, and what it uses up. What comes of it is for the caller to say. */
export function* rollToHit(
  shot: Shot,
  strike: Strike,
  world: SagaWorld,
): Rolling<{ outcome: SagaOutcome; hit: Hit; face: number; missed: boolean }> {
  const { target } = shot;
  const rolled = yield* rollAttack(shot, placeOnCard(shot, strike), world);
  const { face, total } = rolled;
  const hit = { strike, total, critical: face === 20, damage: withBattery(shot, total) };
  const lines = [...shot.position.notes.map((each) => note(each)), ...rolled.lines];
  if (target) {
    lines.push(againstLine(target.fighter.ref, text(`SAGA.Stat.${target.defense}`), target.sum));
  }
  if (face === 1) lines.push(note(text("SAGA.Line.naturalOne")));
  if (shot.position.emptySquare) lines.push(note(text("SAGA.Line.emptySquare")));
  const isScreened = shot.position.cover === "total";
  if (isScreened) lines.push(note(text("SAGA.Line.totalCover")));
  const missed =
    face === 1 ||
    isScreened ||
    shot.position.emptySquare ||
    (!!target && !hit.critical && hit.total < target.sum.total);
  const patch = spentOn(shot, rolled.attacker, strike, world);
  const outcome = { lines, patch, buttons: buttonsFor(shot, strike, missed, rolled) };
  return { outcome, hit, face, missed };
}

function placeOnCard({ target }: Shot, { index }: Strike): number | undefined {
  return target && index !== null ? index : undefined;
}

function buttonsFor(
  shot: Shot,
  strike: Strike,
  missed: boolean,
  { face, rerolls, attacker }: AttackRoll,
): CardButton[] {
  if (strike.index === null) return [];
  const target = placeOnCard(shot, strike);
  const mayHelp =
    (missed || !shot.target) && face !== 1 && !shot.forcePoint && shot.position.cover !== "total";
  if (mayHelp) return [...rerolls, ...forcePointButton(attacker, target)];
  if (missed || shot.negated || !shot.target) return rerolls;
  return [
    ...rerolls,
    { kind: "amend", label: text("SAGA.Button.negate"), choices: { negated: true }, target },
  ];
}

export function spentOn(
  { handling, attack }: Shot,
  attacker: SagaFighter,
  { target, purpose, terms }: Strike,
  world: SagaWorld,
): Patch<Saga> {
  const made = { facts: attack.facts, target, forDamage: dealsDamage(purpose) };
  return attackerAfter(
    attacker,
    isSecondPass(terms) ? { ...handling, shots: 0 } : handling,
    [made],
    world,
  );
}

/** A failed melee disarm lays the attacker open. */
function afterMiss(
  { attacker, attack, target }: Shot,
  { purpose }: Strike,
  world: SagaWorld,
): Step[] {
  const open =
    purpose.kind === "disarm" && attack.melee && !hasTrait(attacker.stats, "improvedDisarm");
  if (!open || !target || !world.settings.offerOpportunities) return [];
  const free = world.settings.disarmGivesFreeAttack;
  return [{ type: "threaten", guard: target.fighter.ref, actor: attacker.ref, free }];
}
