import { clockFor, requireClock, seatOf } from "../../core/clock.ts";
import { note, secretNote } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { canAct } from "../character.ts";
import { describeAll } from "../describe.ts";
import { isDeclaring, moveClock, squadOf, stillActing } from "../phases.ts";
import type { D6Outcome, D6World } from "../types.ts";
import type { StepOf } from "./step.ts";

export function addDeclaration(
  { actor, deeds, afresh }: StepOf<"declare">,
  world: D6World,
): D6Outcome {
  const fighter = world.fighter(actor);
  const declared = [...(afresh ? [] : fighter.system.declared), ...deeds];
  const said = text("D6.Line.declares", {
    name: fighter.name,
    deeds: describeAll(fighter, declared, world),
  });
  return {
    lines: [fighter.hidden ? secretNote(actor, said) : note(said)],
    patch: { actor, system: { declared } },
  };
}

/** Standing up is free with a declaration. */
export function finishDeclaring({ actor }: StepOf<"finishDeclaring">, world: D6World): D6Outcome {
  const { system } = world.fighter(actor);
  return {
    patch: { actor, system: { hasDeclared: true, prone: system.prone && !canAct(system) } },
  };
}

/** Gives the turn to the first who has yet to declare. After the last, the segments begin. */
export function callDeclarer(world: D6World): D6Outcome {
  const clock = requireClock(world);
  if (!isDeclaring(clock)) return {};
  const next = stillActing(world).find(({ system }) => !system.hasDeclared);
  if (!next) {
    return {
      lines: [note(text("D6.Line.allDeclared"))],
      clock: moveClock(clock, { phase: "segment 1", turn: null }),
    };
  }
  const key =
    squadOf(next, world).length > 1 ? "D6.Line.groupDeclaresNext" : "D6.Line.declaresNext";
  return {
    lines: next.hidden ? [] : [note(text(key, { name: next.name }))],
    clock: moveClock(clock, { turn: seatOf(clock, next.ref)?.id ?? null }),
  };
}

export function useForce({ actor }: StepOf<"useForce">, world: D6World): D6Outcome {
  const { name, system } = world.fighter(actor);
  const key = clockFor(world.clock, actor) ? "D6.Line.forceForRound" : "D6.Line.forceForRoll";
  return {
    lines: [note(text(key, { name }), "success")],
    patch: {
      actor,
      system: { usingForce: true, forcePoints: Math.max(0, system.forcePoints - 1) },
    },
  };
}
