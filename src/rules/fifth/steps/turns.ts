import {
  acting,
  combatantOf,
  type Encounter,
  isActing,
  requireEncounter,
} from "../../core/encounter.ts";
import type { Branch } from "../../core/ruleset.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { type callTurn, isOvertaken, runCallTurn } from "../../core/turn-order.ts";
import type { TurnRules } from "../../core/turn-rules.ts";
import { refreshActions } from "../budget.ts";
import { lift } from "../condition-changes.ts";
import { type Held, heldBy } from "../held.ts";
import type { Fifth, FifthActor, FifthOutcome, FifthWorld } from "../types.ts";
import { addLine, branchOut, conditionName, makeOffer, offerTo, option } from "../words.ts";
import { deathSave, isDying } from "./death.ts";
import { damageTo } from "./harm.ts";
import type { Attempt } from "./parts.ts";
import { testOf } from "./tests.ts";

type Edge = "start" | "end";

export const FIFTH_TURNS: TurnRules<Fifth> = {
  initiative: ({ stats, system }) => ({ bonus: stats.initiative, tieBreak: system.abilities.dex }),
  canTakeTurn: (actorState) =>
    isDying(actorState) || !(actorState.stats.stopped.action && actorState.stats.stopped.movement),
  boundary(world, edge) {
    const encounter = requireEncounter(world);
    const own = acting(encounter).map(({ actor }) => world.actor(actor));
    const expired = world.roster().flatMap((ref) =>
      world
        .actor(ref)
        .system.conditions.filter((each) => hasRunOut(each, encounter, edge))
        .map(({ id, other }) => lift(ref, id, other)),
    );
    const living = own.filter(({ system }) => !system.dead);
    if (edge === "end")
      return [
        ...living.flatMap((actorState) =>
          sectionFor(actorState, [
            ...ongoing(actorState, edge),
            ...repeatedSaves(actorState, encounter, world),
          ]),
        ),
        ...expired,
      ];
    return [
      ...own.map(({ ref }): Step => refreshActions({ actor: ref })),
      ...expired,
      ...living.flatMap((actorState) =>
        sectionFor(actorState, [
          ...ongoing(actorState, edge),
          ...world.settings.edition.turnStarts(actorState, world),
        ]),
      ),
    ];
  },
};

/** A section of the card is kept from players if it is about someone hidden. */
function sectionFor({ ref }: FifthActor, steps: Step[]): Step[] {
  return steps.length > 0 ? [branchOut({ branches: [{ about: ref, steps }] })] : [];
}

function hasRunOut({ ends, of, round }: Held, encounter: Encounter, edge: Edge): boolean {
  if (ends === "roundEnd") return edge === "start" && encounter.round > round;
  // What hangs on the turn of someone who has left the fight ends with the current one.
  const theirs = isActing(encounter, of) || !combatantOf(encounter, of);
  if (ends === "turnStart") return edge === "start" && theirs;
  return ends === "turnEnd" && edge === "end" && theirs && encounter.round >= round;
}

/** A condition hurts once a round, however many causes it has. */
export function ongoing(actor: FifthActor, edge: Edge): Step[] {
  return actor.stats.rules.flatMap(({ id, rule: { ongoing } }) => {
    const formula = heldBy(actor, id).find(({ damage }) => damage)?.damage ?? ongoing?.formula;
    if (ongoing?.edge !== edge || !formula) return [];
    return [
      addLine(actor, "suffers", { condition: conditionName(id) }),
      damageTo(actor.ref, formula, ongoing.type, { unprompted: true }),
    ];
  });
}

/** The save that a condition allows at the end of each turn. Blank for none. */
export function repeatedSave({ id, save, difficulty }: Held, world: FifthWorld): string {
  return difficulty > 0 ? save || (world.settings.edition.conditions[id]?.repeatsSave ?? "") : "";
}

export function saveToEnd(actor: FifthActor, condition: Held, name: string): Step[] {
  const { id, other, difficulty, detail } = condition;
  const attempt: Attempt = {
    kind: "save",
    actor: actor.ref,
    name,
    fear: detail === "fear" || id === "frightened",
  };
  return [
    addLine(actor, "fightsOff", { condition: conditionName(id) }),
    testOf(attempt, difficulty, { onSuccess: [lift(actor.ref, id, other)] }),
  ];
}

function repeatedSaves(actor: FifthActor, encounter: Encounter, world: FifthWorld): Step[] {
  return actor.system.conditions.flatMap((each) => {
    const name = repeatedSave(each, world);
    return name && !hasRunOut(each, encounter, "end") ? saveToEnd(actor, each, name) : [];
  });
}

/** The prompts come last, so that nothing about the turn waits for their answers. */
export function callWithDeathSaves(step: StepOf<typeof callTurn>, world: FifthWorld): FifthOutcome {
  const called = runCallTurn(FIFTH_TURNS, step, world);
  if (step.again || isOvertaken(step, world)) return called;
  const dying = acting(world.encounter)
    .filter(({ defeated }) => !defeated)
    .map(({ actor }) => world.actor(actor))
    .filter(isDying);
  const branches = dying.map((actorState): Branch => {
    const save: Step = deathSave({ actor: actorState.ref, choices: {} });
    const offer = offerTo(
      actorState,
      "deathSave",
      [option("roll", [save])],
      actorState.system.deathSaves,
    );
    // A turn that the GM skips still brings its save, and cannot wait for it.
    return { about: actorState.ref, steps: [called.next ? save : makeOffer({ offer })] };
  });
  return { ...called, branches };
}
