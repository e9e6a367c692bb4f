import { acting, type Clock, isActing, requireClock, seatOf } from "../../core/clock.ts";
import type { Branch } from "../../core/ruleset.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { type callTurn, isOvertaken, runCallTurn } from "../../core/turn-order.ts";
import type { TurnRules } from "../../core/turn-rules.ts";
import { refreshActions } from "../budget.ts";
import { lift } from "../condition-changes.ts";
import { type Held, heldBy } from "../held.ts";
import type { Fifth, FifthFighter, FifthOutcome, FifthWorld } from "../types.ts";
import { branchOut, conditionName, makeOffer, offerTo, option, say } from "../words.ts";
import { deathSave, isDying } from "./death.ts";
import { damageTo } from "./harm.ts";
import type { Attempt } from "./parts.ts";
import { testOf } from "./tests.ts";

type Edge = "start" | "end";

export const FIFTH_TURNS: TurnRules<Fifth> = {
  initiative: ({ stats, system }) => ({ bonus: stats.initiative, tieBreak: system.abilities.dex }),
  canTakeTurn: (fighter) =>
    isDying(fighter) || !(fighter.stats.stopped.action && fighter.stats.stopped.movement),
  boundary(world, edge) {
    const clock = requireClock(world);
    const own = acting(clock).map(({ actor }) => world.fighter(actor));
    const expired = world.roster().flatMap((ref) =>
      world
        .fighter(ref)
        .system.conditions.filter((each) => hasRunOut(each, clock, edge))
        .map(({ id, other }) => lift(ref, id, other)),
    );
    const living = own.filter(({ system }) => !system.dead);
    if (edge === "end")
      return [
        ...living.flatMap((fighter) =>
          sectionFor(fighter, [...ongoing(fighter, edge), ...repeatedSaves(fighter, clock, world)]),
        ),
        ...expired,
      ];
    return [
      ...own.map(({ ref }): Step => refreshActions({ actor: ref })),
      ...expired,
      ...living.flatMap((fighter) =>
        sectionFor(fighter, [
          ...ongoing(fighter, edge),
          ...world.settings.edition.turnStarts(fighter, world),
        ]),
      ),
    ];
  },
};

/** A section of the card is kept from players if it is about someone hidden. */
function sectionFor({ ref }: FifthFighter, steps: Step[]): Step[] {
  return steps.length > 0 ? [branchOut({ branches: [{ about: ref, steps }] })] : [];
}

function hasRunOut({ ends, of, round }: Held, clock: Clock, edge: Edge): boolean {
  if (ends === "roundEnd") return edge === "start" && clock.round > round;
  // What hangs on the turn of someone who has left the fight ends with the current one.
  const theirs = isActing(clock, of) || !seatOf(clock, of);
  if (ends === "turnStart") return edge === "start" && theirs;
  return ends === "turnEnd" && edge === "end" && theirs && clock.round >= round;
}

/** A condition hurts once a round, however many causes it has. */
export function ongoing(fighter: FifthFighter, edge: Edge): Step[] {
  return fighter.stats.rules.flatMap(({ id, rule: { ongoing } }) => {
    const formula = heldBy(fighter, id).find(({ damage }) => damage)?.damage ?? ongoing?.formula;
    if (ongoing?.edge !== edge || !formula) return [];
    return [
      say(fighter, "suffers", { condition: conditionName(id) }),
      damageTo(fighter.ref, formula, ongoing.type, { unprompted: true }),
    ];
  });
}

/** The save that a condition allows at the end of each turn. Blank for none. */
export function repeatedSave({ id, save, difficulty }: Held, world: FifthWorld): string {
  return difficulty > 0 ? save || (world.settings.edition.conditions[id]?.repeatsSave ?? "") : "";
}

export function saveToEnd(fighter: FifthFighter, condition: Held, name: string): Step[] {
  const { id, other, difficulty, detail } = condition;
  const attempt: Attempt = {
    kind: "save",
    actor: fighter.ref,
    name,
    fear: detail === "fear" || id === "frightened",
  };
  return [
    say(fighter, "fightsOff", { condition: conditionName(id) }),
    testOf(attempt, difficulty, { onSuccess: [lift(fighter.ref, id, other)] }),
  ];
}

function repeatedSaves(fighter: FifthFighter, clock: Clock, world: FifthWorld): Step[] {
  return fighter.system.conditions.flatMap((each) => {
    const name = repeatedSave(each, world);
    return name && !hasRunOut(each, clock, "end") ? saveToEnd(fighter, each, name) : [];
  });
}

/** The prompts come last, so that nothing about the turn waits for their answers. */
export function callWithDeathSaves(step: StepOf<typeof callTurn>, world: FifthWorld): FifthOutcome {
  const called = runCallTurn(FIFTH_TURNS, step, world);
  if (step.again || isOvertaken(step, world)) return called;
  const dying = acting(world.clock)
    .filter(({ defeated }) => !defeated)
    .map(({ actor }) => world.fighter(actor))
    .filter(isDying);
  const branches = dying.map((fighter): Branch => {
    const save: Step = deathSave({ actor: fighter.ref, choices: {} });
    const offer = offerTo(
      fighter,
      "deathSave",
      [option("roll", [save])],
      fighter.system.deathSaves,
    );
    // A turn that the GM skips still brings its save, and cannot wait for it.
    return { about: fighter.ref, steps: [called.next ? save : makeOffer({ offer })] };
  });
  return { ...called, branches };
}
