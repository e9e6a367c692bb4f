import { roll, type Rolling } from "../../core/dice.ts";
import { type CardButton, note, rollLine } from "../../core/lines.ts";
import { shortRef } from "../../core/paths.ts";
import type { Branch } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { againstLine } from "../against.ts";
import { coverFire } from "../attack/allies.ts";
import { blowOf, bonusDice } from "../attack/damage.ts";
import { type Exposure, readExposure } from "../attack/exposure.ts";
import { rollAttack } from "../attack/roll.ts";
import { lineUpArea, type Salvo } from "../attack/salvo.ts";
import { attackerAfter } from "../attack/used-up.ts";
import { forcePointButton } from "../force-points.ts";
import { negateEnergyOr } from "../force/negate.ts";
import { modifier, panelFor, sum } from "../modifiers.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { offerJinkClear } from "../vehicles/jink.ts";
import { applyLater, rollDamage } from "./damage.ts";
import { mayParry, rollParry } from "./parry.ts";
import type { Caught } from "./parts.ts";
import type { Step, StepOf } from "./step.ts";
import { VERDICTS } from "./strike.ts";

/** An area attack whose total is under this harms nobody. */
export const AREA_FLOOR = 10;

/** One attack roll and one damage roll, for everyone in the area. */
export function* blast(step: StepOf<"blast">, world: SagaWorld): Rolling<SagaOutcome> {
  const salvo = lineUpArea(panelFor(step.choices), step, world);
  const exposures = step.targets.map((target, index) => readExposure(target, index, salvo, world));
  const { damage, handling } = salvo;
  const rolled = yield* rollAttack(salvo, undefined, world);
  const { attacker, face, total } = rolled;
  const lines = [...salvo.notes.map((each) => note(each)), ...rolled.lines];
  const buttons = [
    ...rolled.rerolls,
    ...(salvo.forcePoint || face === 20 ? [] : forcePointButton(attacker)),
  ];
  const made = [
    { facts: salvo.attack.facts, target: null, forDamage: true },
    ...exposures.map(({ attack, fighter }) => ({
      facts: attack.facts,
      target: fighter.ref,
      forDamage: true,
    })),
  ];
  const patch = attackerAfter(attacker, handling, made, world);
  const next = coverFire(attacker, salvo.attack, world);
  if (total < AREA_FLOOR && face !== 20) {
    return {
      lines: [...lines, note(text("SAGA.Line.wide", { floor: AREA_FLOOR }))],
      buttons,
      patch,
      next,
      verdict: VERDICTS.miss,
    };
  }

  const dealt = yield* rollDamage(attacker.ref, damage, "damage", lines);
  if (damage.fixed !== null)
    lines.push(note(text("SAGA.Line.fixedDamage", { amount: damage.fixed }), "warning"));
  const amount = damage.fixed ?? dealt;
  if (exposures.length === 0)
    return { lines, patch, next, buttons: [...buttons, ...applyLater({ ...damage.blow, amount })] };

  const branches: Branch<Step>[] = [];
  for (const [index, exposure] of exposures.entries()) {
    const exposed = yield* judge(salvo, exposure, index, { face, total, amount });
    branches.push({ about: exposure.fighter.ref, steps: [exposed] });
  }
  return { lines, buttons, patch, branches, next };
}

/** How the rolls that were made against everyone bear on one victim. */
function* judge(
  salvo: Salvo,
  exposure: Exposure,
  index: number,
  rolls: { face: number; total: number; amount: number },
): Rolling<Step> {
  const { fighter, shelter, attack, defense, splashed, evades, negated, notes } = exposure;
  const by = salvo.attacker.ref;
  const beyondAll = (part: "toHit" | "damage" | "bonusDice"): number =>
    attack[part].total - salvo.attack[part].total;
  const total = rolls.total + beyondAll("toHit");
  const hit = rolls.face === 20 || (rolls.face !== 1 && total >= defense.total);
  const lines = notes.map((each) => note(each));
  if (total !== rolls.total) lines.push(note(text("SAGA.Line.totalAgainst", { total })));
  lines.push(againstLine(fighter.ref, text(`SAGA.Stat.${salvo.handling.defense}`), defense));
  if (negated || shelter.cover === "total") return { type: "exposed", lines, caught: null, index };

  // What is meant for this victim alone takes a hit to deliver.
  const blow = { ...blowOf(by, attack), amount: rolls.amount, ...(!hit && { hitSteps: 0 }) };
  const [dice, flat] = [bonusDice(beyondAll("bonusDice")), beyondAll("damage")];
  if (hit && salvo.damage.fixed === null && (dice.length > 0 || flat !== 0)) {
    const more = yield* roll(`victim-${shortRef(fighter.ref)}-`, by, { dice, flat: 0 });
    lines.push(
      rollLine(by, text("SAGA.Roll.moreDamage"), more, sum([modifier("thisTarget", flat)])),
    );
    blow.amount = Math.max(1, blow.amount + more.total + flat);
  }
  const deflectable = (salvo.handling.area === "autofire" || attack.melee) && !shelter.unaware;
  const covered = shelter.cover !== "none";
  const caught = {
    target: fighter.ref,
    total,
    hit,
    covered,
    splashed,
    evades,
    deflectable,
    melee: attack.melee,
    unaware: shelter.unaware,
    blow,
  };
  return { type: "exposed", lines, caught, index };
}

/** How often the damage is halved for this victim, or null if none reaches them. */
function halvings({ hit, covered, splashed, evades }: Caught): number | null {
  if (hit) return Number(splashed) + Number(evades);
  return covered || splashed || evades ? null : 1;
}

export function exposed(
  { lines, caught, index }: StepOf<"exposed">,
  world: SagaWorld,
): SagaOutcome {
  if (!caught) return { lines, verdict: VERDICTS.negated };
  const next: Step[] = [{ type: "caught", caught }];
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

  const victim = world.fighter(caught.target);
  if (victim.system.vehicle) return { ...outcome, ...offerJinkClear(caught, world) };
  const kind = caught.melee ? "block" : "deflect";
  if (!harmed || caught.evades || !caught.deflectable || !mayParry(victim, kind))
    return { ...outcome, next };
  return {
    ...outcome,
    offer: {
      kind,
      to: victim.ref,
      prompt: text(`SAGA.Offer.${kind}.prompt`, { name: victim.name, total: caught.total }),
      options: [
        {
          id: kind,
          label: text(`SAGA.Trait.${kind}`),
          steps: [{ type: "deflectFire", caught }],
        },
        { id: "decline", label: text("SAGA.Offer.takeHit"), steps: next },
      ],
    },
  };
}

/** An area attack that is parried is as good as evaded. */
export function* deflectFire(
  { caught }: StepOf<"deflectFire">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const { outcome, parried } = yield* rollParry(world.fighter(caught.target), caught.total);
  return { ...outcome, next: [{ type: "caught", caught: { ...caught, evades: parried } }] };
}

export function catchInArea({ caught }: StepOf<"caught">, world: SagaWorld): SagaOutcome {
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
    ...negateEnergyOr(
      [{ type: "harm", actor: target, blow: left }],
      target,
      left,
      world,
      caught.unaware,
    ),
  };
}
