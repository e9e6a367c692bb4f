import { rollD20, type Rolling } from "../../core/dice.ts";
import { type CardButton, note, rollLine, secretSum, type Verdict } from "../../core/lines.ts";
import type { Patch } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { weaponAfter } from "../attack/ammunition.ts";
import { lineUp, type Shot } from "../attack/shot.ts";
import { hasTrait } from "../derive/traits.ts";
import { boost, type Boost, boosted, forcePointButton } from "../force-points.ts";
import type { Saga, SagaOutcome, SagaWorld } from "../types.ts";
import { parryOrLand } from "./parry.ts";
import type { Hit, Strike } from "./parts.ts";
import type { Step, StepOf } from "./step.ts";

export const VERDICTS = {
  hit: { text: text("SAGA.Verdict.hit"), tone: "success" },
  critical: { text: text("SAGA.Verdict.critical"), tone: "critical" },
  miss: { text: text("SAGA.Verdict.miss"), tone: "failure" },
  negated: { text: text("SAGA.Verdict.negated"), tone: "failure" },
  success: { text: text("SAGA.Verdict.success"), tone: "success" },
  failure: { text: text("SAGA.Verdict.failure"), tone: "failure" },
} satisfies Record<string, Verdict>;

/** Attacks that do not wait for one another, each in a section of its own. */
export function strikes(step: StepOf<"strikes">): SagaOutcome {
  return {
    branches: step.strikes.map((strike) => ({
      about: strike.target,
      steps: [{ type: "strike", strike }],
    })),
  };
}

/** The attack roll, against the target's defense. */
export function* strike({ strike }: StepOf<"strike">, world: SagaWorld): Rolling<SagaOutcome> {
  const shot = lineUp(strike, world);
  const { target, damage } = shot;
  if (strike.purpose.kind === "coupDeGrace") {
    const hit = { strike, total: 0, critical: true, damage };
    return {
      verdict: VERDICTS.critical,
      patch: attackerAfter(shot, strike, world),
      next: [{ type: "land", hit }],
    };
  }

  const { outcome, hit, missed } = yield* rollToHit(shot, strike, world);
  if (missed) return { ...outcome, verdict: VERDICTS.miss, next: afterMiss(shot, strike, world) };
  if (shot.negated) return { ...outcome, verdict: VERDICTS.negated };
  const verdict = hit.critical ? VERDICTS.critical : VERDICTS.hit;
  return { ...outcome, ...((target || hit.critical) && { verdict }), ...parryOrLand(shot, hit) };
}

/** The roll itself, and what it uses up. What comes of it is for the caller to say. */
export function* rollToHit(
  shot: Shot,
  strike: Strike,
  world: SagaWorld,
): Rolling<{ outcome: SagaOutcome; hit: Hit; face: number; missed: boolean }> {
  const { attacker, target, damage } = shot;
  const die = yield* rollD20("attack", attacker.ref);
  const force = yield* boost(shot.forcePoint, attacker, world);
  const toHit = boosted(shot.toHit, force);
  const hit = { strike, total: die.total + toHit.total, critical: die.total === 20, damage };

  const lines = [
    ...shot.position.notes.map((each) => note(each)),
    ...force.lines,
    rollLine(attacker.ref, text("SAGA.Roll.attack"), die, toHit),
  ];
  if (target) {
    const against = text("SAGA.Roll.against", { defense: text(`SAGA.Stat.${target.defense}`) });
    lines.push(secretSum(target.fighter.ref, against, target.sum));
  }
  if (die.total === 1) lines.push(note(text("SAGA.Line.naturalOne")));
  if (shot.position.emptySquare) lines.push(note(text("SAGA.Line.emptySquare")));
  const missed =
    die.total === 1 ||
    shot.position.emptySquare ||
    (!!target && !hit.critical && hit.total < target.sum.total);
  const patch = attackerAfter(shot, strike, world, force);
  const outcome = { lines, patch, buttons: buttonsFor(shot, strike, missed, die.total) };
  return { outcome, hit, face: die.total, missed };
}

function buttonsFor(shot: Shot, { index }: Strike, missed: boolean, face: number): CardButton[] {
  if (index === null) return [];
  const target = shot.target ? index : undefined;
  const mayHelp = (missed || !shot.target) && face !== 1 && !shot.forcePoint;
  if (mayHelp) return forcePointButton(shot.attacker, target);
  if (missed || shot.negated || !shot.target) return [];
  return [{ kind: "amend", label: text("SAGA.Button.negate"), choices: { negated: true }, target }];
}

/** An attack uses up ammunition, and whatever was to last only until the next one. */
export function attackerAfter(
  shot: Pick<Shot, "attacker" | "handling">,
  { target }: Pick<Strike, "target">,
  world: SagaWorld,
  force?: Boost,
): Patch<Saga> {
  const { ref } = shot.attacker;
  const system = force?.system ?? shot.attacker.system;
  const kept = system.timed.filter(
    ({ kind, ends, spentBy, other }) =>
      (ends !== "nextAttack" && spentBy !== "attack") ||
      (kind !== "aiming" && other !== "" && other !== target),
  );
  return {
    actor: ref,
    system: { ...system, timed: kept },
    items: [{ id: shot.handling.attack.weapon.id, system: weaponAfter(shot.handling, world) }],
  };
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
