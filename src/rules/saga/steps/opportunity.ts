import { clockFor } from "../../core/clock.ts";
import { rollD20, type Rolling } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import { note, rollLine } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { isLoaded } from "../attack/ammunition.ts";
import { acrobaticStrike } from "../attack/footwork.ts";
import { mayClub } from "../attack/gun-club.ts";
import { usualAttack } from "../attack/handling.ts";
import { newStrike } from "../attack/shot.ts";
import { isHandy, isThreatening, opportunityBarred } from "../attack/threat.ts";
import { isOut } from "../creature.ts";
import { allowMovement, freshAllowance } from "../map/allowance.ts";
import { attacksReaching } from "../map/melee.ts";
import { timed, untilNextTurn } from "../timed.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { affect } from "./effects.ts";
import type { Step, StepOf } from "./step.ts";
import { VERDICTS } from "./strike.ts";

/** Each guard may strike before the provoking act goes on. */
export function provoke(
  { actor, guards, moving }: StepOf<"provoke">,
  world: SagaWorld,
): SagaOutcome {
  const able = guards.filter((guard) => !opportunityBarred(world.fighter(guard)));
  return {
    branches: able.map((guard) => ({
      about: guard,
      steps: [{ type: "threaten", guard, actor, free: false, moving }],
    })),
  };
}

/** Offers one guard its attack. A `free` one is outside the limits on attacks of opportunity. */
export function threaten(
  { guard, actor, free, moving }: StepOf<"threaten">,
  world: SagaWorld,
): SagaOutcome {
  const fighter = world.fighter(guard);
  if (free ? !isThreatening(fighter) : opportunityBarred(fighter)) return {};
  const foe = world.fighter(actor);
  const loaded = attacksReaching(fighter, foe.space).filter(
    ({ weapon }) => isLoaded(weapon, world) || mayClub(fighter.stats, weapon),
  );
  const options = loaded.map(({ weapon, label }) => {
    const strike = newStrike(guard, weapon.id, actor, {
      facts: moving ? ["opportunity", "moving"] : ["opportunity"],
      choices: { rate: "single", club: !isHandy(weapon) || !isLoaded(weapon, world) },
    });
    const steps: Step[] = [{ type: "opportunity", strike, free }];
    return { id: weapon.id, label, steps };
  });
  if (options.length === 0) return {};
  return {
    offer: {
      kind: "opportunity",
      to: guard,
      prompt: text("SAGA.Offer.opportunity.prompt", {
        name: fighter.name,
        foe: foe.name,
      }),
      options: [
        ...options,
        { id: "decline", label: text("SAGA.Offer.opportunity.decline"), steps: [] },
      ],
    },
  };
}

export function opportunity(
  { strike, free }: StepOf<"opportunity">,
  world: SagaWorld,
): SagaOutcome {
  const guard = world.fighter(strike.attacker);
  const { ref, name } = guard;
  // Things may have changed while the offer stood open.
  const barred = !free && opportunityBarred(guard);
  if (barred) return { lines: [note(text(`SAGA.Objection.${barred}`, { name }), "warning")] };
  return {
    lines: [
      note(
        text("SAGA.Line.opportunity", { name, weapon: usualAttack(guard, strike.weapon).label }),
      ),
    ],
    next: [...(free ? [] : countOpportunity(ref, world)), { type: "strikes", strikes: [strike] }],
  };
}

export function countOpportunity(guard: Ref, world: SagaWorld): Step[] {
  return clockFor(world.clock, guard)
    ? [affect(guard, [timed("opportunityTaken", untilNextTurn(guard))])]
    : [];
}

/** Someone who was struck down for dropping their guard does not finish what they began. */
export function carryOn({ actor }: StepOf<"carryOn">, world: SagaWorld): SagaOutcome {
  const { name, system } = world.fighter(actor);
  if (!isOut(system)) return {};
  return { lines: [note(text("SAGA.Line.stopped", { name }), "harm")], halts: true };
}

/** The Acrobatics check to tumble. What follows depends on it. */
export function* tumblePast(
  { actor, guards, difficulty, squares }: StepOf<"tumble">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const bonus = world.fighter(actor).stats.skills.acrobatics;
  const die = yield* rollD20("tumble", actor);
  const lines = [
    rollLine(actor, text("SAGA.Skill.acrobatics"), die, bonus),
    note(text("SAGA.Line.difficulty", { difficulty })),
  ];
  const passed = die.total + bonus.total >= difficulty;
  const next: Step[] =
    squares > 0 ? [allowMovement(actor, freshAllowance(passed ? "tumble" : "move", squares))] : [];
  if (passed) next.push(...acrobaticStrike(world.fighter(actor), guards));
  else next.push({ type: "provoke", actor, guards, moving: true });
  return { lines, verdict: passed ? VERDICTS.success : VERDICTS.failure, next };
}
