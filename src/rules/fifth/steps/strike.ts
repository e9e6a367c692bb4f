import type { Rolling } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import { type Line, note, secretSum } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { type Casting, meansOfPower, readCasting, riders } from "../casting.ts";
import { lift } from "../condition-changes.ts";
import { reasonLines, rollTest } from "../d20.ts";
import { applyButtons, type Part, rollParts, weaponDamage } from "../damage.ts";
import type { Attack } from "../derive/attacks.ts";
import { has } from "../held.ts";
import {
  type Means,
  meansOf,
  prepareAttack,
  type PreparedAttack,
  readAttack,
} from "../prepare-attack.ts";
import { defineStep } from "../step-table.ts";
import type { FifthActor, FifthOutcome, FifthWorld } from "../types.ts";
import { formFor, verdictOf } from "../words.ts";
import { applyDamage } from "./harm.ts";
import { type AttackRequest, attackRequestSchema, hitSchema } from "./parts.ts";
import { expend, refit } from "./points.ts";

export const HIT = { ...verdictOf("hit", "success"), hit: true };
export const MISS = { ...verdictOf("miss", "failure"), hit: false };
const CRITICAL = { ...verdictOf("critical", "critical"), hit: true };

export interface Miss {
  strike: AttackRequest;
  prepared: PreparedAttack;
  face: number;
  total: number;
}

export function attackRequest(
  attacker: Ref,
  using: string,
  target: Ref | null,
  more: Partial<AttackRequest> = {},
): AttackRequest {
  return {
    attacker,
    using,
    target,
    choices: {},
    targetChoices: {},
    extra: "none",
    index: null,
    ...more,
  };
}

/** What an attack is made with: one of these two is null. */
export interface Arms {
  attack: Attack | null;
  casting: Casting | null;
  means: Means;
  damage: Part[];
}

export function readArms(
  { attacker: ref, using, choices, extra }: AttackRequest,
  world: FifthWorld,
  form = formFor(choices),
): Arms {
  const attacker = world.actor(ref);
  if (attacker.stats.uses.some(({ item }) => item.id === using)) {
    const casting = readCasting(form, attacker, using, world);
    return { attack: null, casting, means: meansOfPower(casting.use), damage: casting.damage };
  }
  const attack = readAttack(form, attacker, using, world, extra);
  return {
    attack,
    casting: null,
    means: meansOf(attack),
    damage: attack.grip.stun ? [] : weaponDamage(form, attack),
  };
}

export function aimStrike(
  strike: AttackRequest,
  { means }: Arms,
  world: FifthWorld,
): PreparedAttack {
  const prepared = prepareAttack(
    world.actor(strike.attacker),
    means,
    { ref: strike.target, choices: strike.targetChoices },
    world,
  );
  if (
    prepared.target &&
    means.weapon &&
    world.settings.edition.canKnockOut(means.weapon, means.melee)
  ) {
    prepared.form.switch("knockOut", false, { folded: true });
  }
  return prepared;
}

export const attackRoll = defineStep(
  "strike",
  { strike: attackRequestSchema },
  function* ({ strike }, world): Rolling<FifthOutcome> {
    const { edition } = world.settings;
    const arms = readArms(strike, world);
    const prepared = aimStrike(strike, arms, world);
    const { target, reading } = prepared;
    const { face, total, lines, steps } = yield* rollTest(
      "attack",
      text("FIFTH.Roll.attack"),
      reading,
    );
    lines.push(...againstLines(prepared));
    const after = [...steps, ...afterAttacking(prepared.attacker, arms.attack, world)];

    if (prepared.cover?.total)
      return { verdict: MISS, lines: [...lines, note(text("FIFTH.Line.totalCover"))], next: after };
    const natural = face >= prepared.criticalFrom;
    if (
      face === 1 ||
      reading.reasons.fails.length > 0 ||
      (!natural && total < (prepared.armorClass?.total ?? -Infinity))
    ) {
      if (face === 1) lines.push(note(text("FIFTH.Line.naturalOne")));
      const missed = edition.onMiss({ strike, prepared, face, total }, world);
      return {
        verdict: MISS,
        ...missed,
        lines: [...lines, ...reasonLines(reading, "fails"), ...(missed.lines ?? [])],
        next: [...after, ...(missed.next ?? [])],
      };
    }
    const critical = natural || reading.reasons.critical.length > 0;
    const hit = { strike, victim: strike.target, critical, maximum: false };
    return {
      lines: [...lines, ...reasonLines(reading, "critical")],
      ...((target || critical) && { verdict: critical ? CRITICAL : HIT }),
      next: [...after, ...edition.onHit(hit, world)],
    };
  },
);

export function againstLines({
  target,
  armorClass,
  cover,
}: Pick<PreparedAttack, "target" | "armorClass" | "cover">): Line[] {
  if (!target || !armorClass) return [];
  return [
    secretSum(target.ref, text("FIFTH.Roll.against"), armorClass),
    ...(cover?.note ? [note(cover.note)] : []),
  ];
}

/** An attack gives its maker away, and uses up a shot or the thrown weapon. */
export function afterAttacking(
  attacker: FifthActor,
  attack: Attack | null,
  world: FifthWorld,
): Step[] {
  const steps = has(attacker, "hidden") ? [lift(attacker.ref, "hidden")] : [];
  if (!attack) return steps;
  const { id, system } = attack.weapon;
  const { shots } = system;
  if (attack.grip.thrown) steps.push(refit(attacker.ref, id, { equipped: false }));
  if (world.settings.countAmmunition && shots.value > 0)
    steps.push(expend({ actor: attacker.ref, item: id, what: "shots", amount: 1 }));
  return steps;
}

/** What a hit does. */
export const resolveHit = defineStep(
  "land",
  { hit: hitSchema },
  function* ({ hit }, world): Rolling<FifthOutcome> {
    const { strike, victim, critical } = hit;
    const { attack, casting, damage, means } = readArms(strike, world);
    const attacker = world.actor(strike.attacker);
    const { parts, lines } = yield* rollParts(attacker.ref, damage, hit);
    if (victim === null) return { lines, buttons: applyButtons(parts) };

    const mayKnockOut = attack && world.settings.edition.canKnockOut(attack.weapon, means.melee);
    const merciful = mayKnockOut
      ? { chosen: strike.targetChoices.knockOut === true, index: strike.index }
      : undefined;
    const blow = { parts, by: attacker.ref, weapon: attack !== null, critical, merciful };
    const harmed: Step[] = parts.length > 0 ? [applyDamage({ actor: victim, blow })] : [];
    return {
      lines,
      next: [...harmed, ...(casting ? riders(casting, victim, attacker.space, world) : [])],
    };
  },
);
