import * as v from "valibot";
import { roll, type Rolling } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import type { Line } from "../../core/lines.ts";
import { shortRef } from "../../core/paths.ts";
import type { Offer } from "../../core/ruleset.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import { type attackRoll, rollToHit } from "../../saga/combat/attack/attack-roll.ts";
import type { Approach } from "../../saga/combat/attack/position.ts";
import { prepareAttack, type PreparedAttack } from "../../saga/combat/attack/prepare.ts";
import { dealsDamage } from "../../saga/combat/attack/purposes.ts";
import { resolveHit } from "../../saga/combat/attack/resolve-hit.ts";
import { rollDamage } from "../../saga/combat/damage/roll.ts";
import { CONCEALMENTS } from "../../saga/combat/map/sight.ts";
import { type AttackRequest, type Hit, hitSchema } from "../../saga/combat/schemas.ts";
import { standingFoes } from "../../saga/combat/sides.ts";
import { VERDICTS } from "../../saga/combat/verdicts.ts";
import { isBodily } from "../../saga/model/derive/attacks.ts";
import type { SagaActor, SagaWorld } from "../../saga/model/types.ts";
import { framed, fromSaga, sagaWorld } from "../border.ts";
import { weaponsOf } from "../items.ts";
import { defineStep } from "../step-table.ts";
import type { FantasyOutcome, FantasyWorld } from "../types.ts";
import { line } from "../words.ts";
import { afflict } from "./abilities.ts";
import { knockAway, maneuverLands } from "./maneuvers.ts";
import { tell } from "./report.ts";
import { wardOffer } from "./ward.ts";

const MISS_CHANCE = { none: 0, concealed: 20, total: 50 };
/** A miss by this much sends a reckless shot astray, and turns a disarm on the one who tried it. */
const BADLY = 5;

/** Saga's attack roll, and what this game lets come between it and the hit. */
export function* fantasyStrike(
  { strike }: StepOf<typeof attackRoll>,
  world: FantasyWorld,
): Rolling<FantasyOutcome> {
  const saga = sagaWorld(world);
  const prepared = prepareAttack(strike, saga);
  const { outcome, hit: plain, face, missed } = yield* rollToHit(prepared, strike, saga);
  const rolled = fromSaga(outcome, world);
  const { nonlethal, reckless } = prepared.form.settled();
  const hit = inFantasyTerms(plain, nonlethal === true, world);
  const { target } = prepared;
  const margin = hit.total - (target?.sum.total ?? hit.total);

  if (missed) {
    const miss = { ...rolled, verdict: VERDICTS.miss };
    if (reckless === true && target && (face === 1 || margin <= -BADLY))
      return { ...miss, offer: strayShot(hit, target.actor, saga) };
    return purposeOf(strike) === "disarm" && margin <= -BADLY
      ? { ...miss, next: disarmSelf(prepared) }
      : miss;
  }
  if (prepared.negated) return { ...rolled, verdict: VERDICTS.negated };

  const lands: Step[] = [pierce({ hit, margin, concealment: prepared.position.concealment })];
  const verdict = hit.critical && dealsDamage(strike.purpose) ? VERDICTS.critical : VERDICTS.hit;
  const aware = target && face !== 20 && !prepared.position.unaware;
  const offer = aware
    ? wardOffer(target.actor.ref, target.defense, margin, { lands, missed: [] }, world)
    : undefined;
  return {
    ...rolled,
    ...((target || hit.critical) && { verdict }),
    ...(offer ? { offer } : { next: lands }),
  };
}

function purposeOf({ purpose }: AttackRequest): string {
  return purpose.kind === "variant" ? purpose.id : purpose.kind;
}

/** The hit with its weapon's own type of damage, and whatever else the damage must know. */
function inFantasyTerms(hit: Hit, nonlethal: boolean, world: FantasyWorld): Hit {
  const { strike, damage } = hit;
  const weapon = weaponsOf(world.actor(strike.attacker)).find(({ id }) => id === strike.weapon);
  const types = weapon ? [weapon.system.damageType, ...weapon.system.qualities] : damage.blow.types;
  const finishing = purposeOf(strike) === "coupDeGrace";
  return {
    ...hit,
    critical: hit.critical || finishing,
    damage: { ...damage, blow: { ...damage.blow, types, stun: nonlethal, finishing } },
  };
}

/** The d100 against concealment, if there is any. Its lines are added to `lines`. Each `target` of a spell has its own. */
export function* beatsConcealment(
  by: Ref,
  concealment: Approach["concealment"],
  lines: Line[],
  target: Ref = "",
): Rolling<boolean> {
  const chance = MISS_CHANCE[concealment];
  if (chance === 0) return true;
  const rolled = yield* roll(`missChance${shortRef(target)}`, by, {
    dice: [{ count: 1, sides: 100 }],
    flat: 0,
  });
  lines.push({ text: line("missChance", { chance }), tone: "plain", ...rolled });
  return rolled.total > chance;
}

/** A hit that has only concealment left to get through. */
export const pierce = defineStep(
  "pierce",
  {
    hit: hitSchema,
    margin: v.number(),
    concealment: v.picklist(CONCEALMENTS.values),
  },
  function* ({ hit, margin, concealment }, world): Rolling<FantasyOutcome> {
    const { attacker: actor, target, purpose, weapon } = hit.strike;
    const lines: Line[] = [];
    if (!(yield* beatsConcealment(actor, concealment, lines)))
      return { lines, verdict: VERDICTS.miss };
    if (purpose.kind === "variant" && purpose.id !== "coupDeGrace" && target !== null) {
      const pair = { attacker: world.actor(actor), victim: world.actor(target) };
      return framed(
        lines,
        maneuverLands(purpose.id, { ...pair, detail: purpose.detail, hit, margin, world }),
      );
    }
    const next: Step[] = [resolveHit({ hit })];
    const affliction = weaponsOf(world.actor(actor)).find(({ id }) => id === weapon)?.system
      .affliction;
    if (affliction?.dice && target !== null && dealsDamage(purpose)) {
      next.push(
        afflict({
          actor,
          target,
          affliction,
          belowHp: world.actor(target).system.hp.value,
        }),
      );
    }
    return { lines, next };
  },
);

/** Whoever plays the target, usually the GM, picks whom in its melee the shot hits. */
function strayShot({ strike, damage }: Hit, target: SagaActor, world: SagaWorld): Offer {
  const actor = strike.attacker;
  const near = ({ space }: SagaActor): boolean =>
    !space || !target.space || reachDistance(space, target.space) <= 1;
  const engaged = standingFoes(target, world).filter((other) => other.ref !== actor && near(other));
  const options = engaged.map(({ ref, name }): Offer["options"][number] => ({
    id: ref,
    label: verbatim(name),
    steps: [tell("strays", { name }), rollDamage({ actor, target: ref, damage, critical: false })],
  }));
  return {
    kind: "stray",
    to: target.ref,
    prompt: text("FANTASY.Offer.stray.prompt", { name: target.name }),
    options: [...options, { id: "decline", label: text("FANTASY.Offer.stray.decline"), steps: [] }],
  };
}

function disarmSelf({ attacker, attack }: PreparedAttack): Step[] {
  return isBodily(attack.weapon) ? [] : [knockAway(attacker, attack.weapon.id)];
}
