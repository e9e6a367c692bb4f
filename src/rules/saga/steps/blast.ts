import { rollD20, type Rolling } from "../../core/dice.ts";
import { type CardButton, note, rollLine, secretSum } from "../../core/lines.ts";
import type { Branch } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { readExposure } from "../attack/exposure.ts";
import { lineUpArea } from "../attack/salvo.ts";
import { boost, boosted, forcePointButton } from "../force-points.ts";
import { panelFor } from "../modifiers.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { applyLater, rollDamage } from "./damage.ts";
import { mayParry, rollParry } from "./parry.ts";
import type { Caught } from "./parts.ts";
import type { Step, StepOf } from "./step.ts";
import { attackerAfter, VERDICTS } from "./strike.ts";

/** An area attack whose total is under this harms nobody. */
export const AREA_FLOOR = 10;

/** One attack roll and one damage roll, for everyone in the area. */
export function* blast(step: StepOf<"blast">, world: SagaWorld): Rolling<SagaOutcome> {
  const salvo = lineUpArea(panelFor(step.choices), step, world);
  const { attacker, damage } = salvo;
  const die = yield* rollD20("attack", attacker.ref);
  const force = yield* boost(salvo.forcePoint, attacker, world);
  const toHit = boosted(salvo.toHit, force);
  const total = die.total + toHit.total;

  const lines = [
    ...salvo.notes.map((each) => note(each)),
    ...force.lines,
    rollLine(attacker.ref, text("SAGA.Roll.attack"), die, toHit),
  ];
  const buttons = salvo.forcePoint || die.total === 20 ? [] : forcePointButton(attacker);
  const patch = attackerAfter(salvo, { target: null }, world, force);
  if (total < AREA_FLOOR && die.total !== 20) {
    return {
      lines: [...lines, note(text("SAGA.Line.wide", { floor: AREA_FLOOR }))],
      buttons,
      patch,
      verdict: VERDICTS.miss,
    };
  }

  const rolled = yield* rollDamage(attacker.ref, damage, "damage", lines);
  if (damage.fixed !== null)
    lines.push(note(text("SAGA.Line.fixedDamage", { amount: damage.fixed }), "warning"));
  const blow = { ...damage.blow, amount: damage.fixed ?? rolled };
  if (step.targets.length === 0)
    return { lines, patch, buttons: [...buttons, ...applyLater(blow)] };

  const branches = step.targets.map((target, index): Branch<Step> => {
    const { fighter, shelter, defense, splashed, evades, negated, notes } = readExposure(
      target,
      index,
      salvo,
      world,
    );
    const against = text("SAGA.Roll.against", {
      defense: text(`SAGA.Stat.${salvo.handling.defense}`),
    });
    const hit = die.total === 20 || (die.total !== 1 && total >= defense.total);
    const deflectable = salvo.handling.area === "autofire" && !shelter.unaware;
    const caught = {
      target: fighter.ref,
      total,
      hit,
      covered: shelter.cover !== "none",
      splashed,
      evades,
      deflectable,
      blow,
    };
    const spared = negated || shelter.cover === "total";
    const lines = [...notes.map((each) => note(each)), secretSum(fighter.ref, against, defense)];
    return {
      about: fighter.ref,
      steps: [{ type: "exposed", lines, caught: spared ? null : caught, index }],
    };
  });
  return { lines, buttons, patch, branches };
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
  if (!harmed || caught.evades || !caught.deflectable || !mayParry(victim, "deflect"))
    return { ...outcome, next };
  return {
    ...outcome,
    offer: {
      kind: "deflect",
      to: victim.ref,
      prompt: text("SAGA.Offer.deflect.prompt", { name: victim.name, total: caught.total }),
      options: [
        {
          id: "deflect",
          label: text("SAGA.Trait.deflect"),
          steps: [{ type: "deflectFire", caught }],
        },
        { id: "decline", label: text("SAGA.Offer.takeHit"), steps: next },
      ],
    },
  };
}

/** Deflected autofire is as good as evaded. */
export function* deflectFire(
  { caught }: StepOf<"deflectFire">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const { outcome, parried } = yield* rollParry(world.fighter(caught.target), caught.total);
  return { ...outcome, next: [{ type: "caught", caught: { ...caught, evades: parried } }] };
}

export function catchInArea({ caught }: StepOf<"caught">): SagaOutcome {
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
  return {
    lines: reasons.map((why) => note(text(`SAGA.Line.${why}`))),
    next: [{ type: "harm", actor: target, blow: { ...blow, amount, half: halved > 0 } }],
  };
}
