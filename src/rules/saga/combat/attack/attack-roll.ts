import * as v from "valibot";
import type { Rolling } from "../../../core/dice.ts";
import { type CardButton, note } from "../../../core/lines.ts";
import { remember } from "../../../core/records.ts";
import type { Patch } from "../../../core/ruleset.ts";
import { text } from "../../../core/text.ts";
import type { Saga, SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { againstLine } from "../against.ts";
import { amend, collect } from "../events.ts";
import { precededBy } from "../outcomes.ts";
import { forcePointButton } from "../rolls/force-points.ts";
import { type AttackRequest, attackRequestSchema, type Hit } from "../schemas.ts";
import { defineStep } from "../step-table.ts";
import { VERDICTS } from "../verdicts.ts";
import { type AttackRoll, rollAttack } from "./d20.ts";
import { prepareAttack, type PreparedAttack } from "./prepare.ts";
import { dealsDamage } from "./purposes.ts";
import { resolveHit } from "./resolve-hit.ts";
import { attackerAfter } from "./used-up.ts";

/** Attacks that do not wait for one another, each in a section of its own. */
export const attackRolls = defineStep(
  "strikes",
  { strikes: v.array(attackRequestSchema) },
  (step, world): SagaOutcome => {
    return {
      next: step.strikes.slice(0, 1).flatMap((first) =>
        collect("afterAttacks", {
          attacker: world.actor(first.attacker),
          attack: () => prepareAttack(first, world).attack,
          world,
        }),
      ),
      branches: step.strikes.map((strike) => ({
        about: strike.target,
        steps: [attackRoll({ strike })],
      })),
    };
  },
);

/** The attack roll, against the target's defense. */
export const attackRoll = defineStep(
  "strike",
  { strike: attackRequestSchema },
  function* ({ strike }, world): Rolling<SagaOutcome> {
    const outcome =
      amend("beforeAttack", { strike, world }, null) ?? (yield* attackOutcome(strike, world));
    return precededBy(collect("onAttack", { strike, world }), outcome);
  },
);

const PREPARED = new WeakMap<SagaWorld, Map<AttackRequest, PreparedAttack>>();

/** The odds run an attack once for each face of its die, and need not work it out each time. */
function preparedOnce(strike: AttackRequest, world: SagaWorld): PreparedAttack {
  if (!world.isFrozen) return prepareAttack(strike, world);
  const known = remember(PREPARED, world, () => new Map<AttackRequest, PreparedAttack>());
  return remember(known, strike, () => prepareAttack(strike, world));
}

function* attackOutcome(strike: AttackRequest, world: SagaWorld): Rolling<SagaOutcome> {
  const prepared = preparedOnce(strike, world);
  const certain = amend("withoutRoll", { prepared, strike, world }, null);
  if (certain) return certain;

  const { outcome, hit, missed } = yield* rollToHit(prepared, strike, world);
  if (missed)
    return {
      ...outcome,
      verdict: VERDICTS.miss,
      next: collect("onMiss", { prepared, strike, world }),
    };
  if (prepared.negated) return { ...outcome, verdict: VERDICTS.negated };
  const verdict = hit.critical ? VERDICTS.critical : VERDICTS.hit;
  return withReactions(
    { ...outcome, ...((prepared.target || hit.critical) && { verdict }) },
    prepared,
    hit,
    world,
  );
}

/** The outcome of a hit, which lands unless a reaction stops it. */
export function withReactions(
  outcome: SagaOutcome,
  prepared: PreparedAttack,
  hit: Hit,
  world: SagaWorld,
): SagaOutcome {
  return amend("onHit", { prepared, hit, world }, { ...outcome, next: [resolveHit({ hit })] });
}

/** The roll itself, and what it uses up. What comes of it is for the caller to say. */
export function* rollToHit(
  prepared: PreparedAttack,
  strike: AttackRequest,
  world: SagaWorld,
): Rolling<{ outcome: SagaOutcome; hit: Hit; face: number; missed: boolean }> {
  const { target } = prepared;
  const rolled = yield* rollAttack(prepared, placeOnCard(prepared, strike), world);
  const { face, total } = rolled;
  const damage = amend("modifyDamage", { prepared, total, world }, prepared.damage);
  const hit = { strike, total, critical: face === 20, damage };
  const lines = [...prepared.position.notes.map((each) => note(each)), ...rolled.lines];
  if (target) {
    lines.push(againstLine(target.actor.ref, text(`SAGA.Stat.${target.defense}`), target.sum));
  }
  if (face === 1) lines.push(note(text("SAGA.Line.naturalOne")));
  if (prepared.position.emptySquare) lines.push(note(text("SAGA.Line.emptySquare")));
  const isScreened = prepared.position.cover === "total";
  if (isScreened) lines.push(note(text("SAGA.Line.totalCover")));
  const missed =
    face === 1 ||
    isScreened ||
    prepared.position.emptySquare ||
    (!!target && !hit.critical && hit.total < target.sum.total);
  const patch = spentOn(prepared, rolled.attacker, strike, world);
  const outcome = { lines, patch, buttons: buttonsFor(prepared, strike, missed, rolled) };
  return { outcome, hit, face, missed };
}

function placeOnCard({ target }: PreparedAttack, { index }: AttackRequest): number | undefined {
  return target && index !== null ? index : undefined;
}

function buttonsFor(
  prepared: PreparedAttack,
  strike: AttackRequest,
  missed: boolean,
  { face, rerolls, attacker }: AttackRoll,
): CardButton[] {
  if (strike.index === null) return [];
  const target = placeOnCard(prepared, strike);
  const mayHelp =
    (missed || !prepared.target) &&
    face !== 1 &&
    !prepared.forcePoint &&
    prepared.position.cover !== "total";
  if (mayHelp) return [...rerolls, ...forcePointButton(attacker, target)];
  if (missed || prepared.negated || !prepared.target) return rerolls;
  return [
    ...rerolls,
    { kind: "amend", label: text("SAGA.Button.negate"), choices: { negated: true }, target },
  ];
}

export function spentOn(
  { handling, attack }: PreparedAttack,
  attacker: SagaActor,
  { target, purpose, choices }: AttackRequest,
  world: SagaWorld,
): Patch<Saga> {
  const made = { facts: attack.facts, target, forDamage: dealsDamage(purpose) };
  return attackerAfter(
    attacker,
    choices.alreadyFired ? { ...handling, shots: 0 } : handling,
    [made],
    world,
  );
}
