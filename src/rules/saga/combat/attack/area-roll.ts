import * as v from "valibot";
import { roll, type Rolling } from "../../../core/dice.ts";
import { choicesSchema, refSchema, targetSchema } from "../../../core/intent.ts";
import { type CardButton, lineSchema, note, rollLine } from "../../../core/lines.ts";
import { shortRef } from "../../../core/paths.ts";
import type { Branch } from "../../../core/ruleset.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { formFor, modifier, sum } from "../../model/modifiers.ts";
import type { SagaOutcome } from "../../model/types.ts";
import { againstLine } from "../against.ts";
import { applyLater, onItsWay, rollWeaponDamage } from "../damage/roll.ts";
import { amend, collect } from "../events.ts";
import { followedBy } from "../outcomes.ts";
import { forcePointButton } from "../rolls/force-points.ts";
import { type Caught, caughtSchema } from "../schemas.ts";
import { defineStep } from "../step-table.ts";
import { VERDICTS } from "../verdicts.ts";
import { type Exposure, readExposure } from "./area-target.ts";
import { rollAttack } from "./d20.ts";
import { bonusDice, incomingDamageOf } from "./damage.ts";
import { prepareAreaAttack, type PreparedAreaAttack } from "./prepare-area.ts";
import { attackerAfter } from "./used-up.ts";

/** An area attack whose total is under this harms nobody. */
export const AREA_FLOOR = 10;

/** One attack roll and one damage roll, for everyone in the area. */
export const areaAttackRoll = defineStep(
  "blast",
  {
    actor: refSchema,
    weapon: v.string(),
    choices: choicesSchema,
    targets: v.array(targetSchema),
    /** A Whirlwind Attack. */
    whirls: v.optional(v.boolean()),
  },
  function* (step, world): Rolling<SagaOutcome> {
    const prepared = prepareAreaAttack(formFor(step.choices), step, world);
    const exposures = step.targets.map((target, index) =>
      readExposure(target, index, prepared, world),
    );
    const { damage, handling } = prepared;
    const rolled = yield* rollAttack(prepared, undefined, world);
    const { attacker, face, total } = rolled;
    const lines = [...prepared.notes.map((each) => note(each)), ...rolled.lines];
    const buttons = [
      ...rolled.rerolls,
      ...(prepared.forcePoint || face === 20 ? [] : forcePointButton(attacker)),
    ];
    const made = [
      { facts: prepared.attack.facts, target: null, forDamage: true },
      ...exposures.map(({ attack, actor }) => ({
        facts: attack.facts,
        target: actor.ref,
        forDamage: true,
      })),
    ];
    const spent = attackerAfter(attacker, handling, made, world);
    const next = collect("afterAttacks", { attacker, attack: () => prepared.attack, world });
    if (total < AREA_FLOOR && face !== 20) {
      return {
        lines: [...lines, note(text("SAGA.Line.wide", { floor: AREA_FLOOR }))],
        buttons,
        patch: spent,
        next,
        verdict: VERDICTS.miss,
      };
    }

    const { amount, outcome } = yield* rollWeaponDamage(
      { ...attacker, system: { ...attacker.system, ...spent.system } },
      damage,
      {},
      world,
    );
    const patch = { ...spent, ...outcome.patch };
    lines.push(...outcome.lines);
    buttons.push(...outcome.buttons);
    if (exposures.length === 0)
      return {
        lines,
        patch,
        next,
        buttons: [...buttons, ...applyLater({ ...damage.blow, amount })],
      };

    const branches: Branch[] = [];
    for (const [index, exposure] of exposures.entries()) {
      const exposed = yield* judge(prepared, exposure, index, { face, total, amount });
      branches.push({ about: exposure.actor.ref, steps: [exposed] });
    }
    return { lines, buttons, patch, branches, next };
  },
);

/** How the rolls that were made against everyone bear on one victim. */
function* judge(
  prepared: PreparedAreaAttack,
  exposure: Exposure,
  index: number,
  rolls: { face: number; total: number; amount: number },
): Rolling<Step> {
  const { actor, shelter, attack, defense, splashed, evades, negated, notes } = exposure;
  const by = prepared.attacker.ref;
  const beyondAll = (part: "toHit" | "damage" | "bonusDice"): number =>
    attack[part].total - prepared.attack[part].total;
  const total = rolls.total + beyondAll("toHit");
  const hit = rolls.face === 20 || (rolls.face !== 1 && total >= defense.total);
  const lines = notes.map((each) => note(each));
  if (total !== rolls.total) lines.push(note(text("SAGA.Line.totalAgainst", { total })));
  lines.push(againstLine(actor.ref, text(`SAGA.Stat.${prepared.handling.defense}`), defense));
  if (negated || shelter.cover === "total") return reportExposure({ lines, caught: null, index });

  // What is meant for this victim alone takes a hit to deliver.
  const blow = {
    ...incomingDamageOf(by, attack),
    amount: rolls.amount,
    ...(!hit && { hitSteps: 0 }),
  };
  const [dice, flat] = [bonusDice(beyondAll("bonusDice")), beyondAll("damage")];
  if (hit && prepared.damage.fixed === null && (dice.length > 0 || flat !== 0)) {
    const more = yield* roll(`victim-${shortRef(actor.ref)}-`, by, { dice, flat: 0 });
    lines.push(
      rollLine(by, text("SAGA.Roll.moreDamage"), more, sum([modifier("thisTarget", flat)])),
    );
    blow.amount = Math.max(1, blow.amount + more.total + flat);
  }
  const deflectable = (prepared.handling.area === "autofire" || attack.melee) && !shelter.unaware;
  const covered = shelter.cover !== "none";
  const caught = {
    target: actor.ref,
    total,
    hit,
    covered,
    splashed,
    evades,
    deflectable,
    melee: attack.melee,
    unaware: shelter.unaware,
    weapon: attack.weapon.id,
    facts: attack.facts,
    blow,
  };
  return reportExposure({ lines, caught, index });
}

/** How often the damage is halved for this victim, or null if none reaches them. */
function halvings({ hit, covered, splashed, evades }: Caught): number | null {
  if (hit) return Number(splashed) + Number(evades);
  return covered || splashed || evades ? null : 1;
}

export const reportExposure = defineStep(
  "exposed",
  {
    lines: v.array(lineSchema),
    caught: v.nullable(caughtSchema),
    index: v.number(),
  },
  ({ lines, caught, index }, world): SagaOutcome => {
    if (!caught) return { lines, verdict: VERDICTS.negated };
    const next: Step[] = [catchInArea({ caught })];
    const harmed = halvings(caught) !== null;
    const negate: CardButton = {
      kind: "amend",
      label: text("SAGA.Button.negate"),
      choices: { negated: true },
      target: index,
    };
    const outcome = {
      lines,
      verdict: caught.hit ? VERDICTS.hit : VERDICTS.miss,
      buttons: harmed ? [negate] : [],
    };

    return { ...outcome, ...amend("onAreaHit", { caught, harmed, world }, { next }) };
  },
);

export const catchInArea = defineStep(
  "caught",
  { caught: caughtSchema },
  ({ caught }, world): SagaOutcome => {
    const { target, hit, covered, evades, splashed, blow } = caught;
    const halved = halvings(caught);
    if (halved === null) {
      const why = evades ? "evaded" : covered ? "sheltered" : "splashMissed";
      return { lines: [note(text(`SAGA.Line.${why}`))] };
    }
    const reasons = [
      ...(hit ? [] : ["grazed"]),
      ...(splashed ? ["splashed"] : []),
      ...(evades ? ["partlyEvaded"] : []),
    ];
    const amount = halved === 2 ? Math.floor(blow.amount / 2) : blow.amount;
    const left = { ...blow, amount, half: halved > 0 };
    return {
      lines: reasons.map((why) => note(text(`SAGA.Line.${why}`))),
      ...followedBy(
        onItsWay(target, left, caught.unaware, world),
        collect("afterAreaHit", { caught, world }),
      ),
    };
  },
);
