import * as v from "valibot";
import {
  clockFor,
  requireClock,
  seatOf,
  turnOrder,
  type Clock,
  type OtherSeat,
} from "../../core/clock.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { canAct } from "../character.ts";
import { deedSchema } from "../deeds.ts";
import { describeAll } from "../describe.ts";
import { isDeclaring, moveClock, squadOf, stillActing } from "../phases.ts";
import { defineStep } from "../step-table.ts";
import type { D6Outcome } from "../types.ts";

export const addDeclaration = defineStep(
  "declare",
  { actor: refSchema, deeds: v.array(deedSchema), afresh: v.boolean() },
  ({ actor, deeds, afresh }, world): D6Outcome => {
    const fighter = world.fighter(actor);
    const declared = [...(afresh ? [] : fighter.system.declared), ...deeds];
    const said = text("D6.Line.declares", {
      name: fighter.name,
      deeds: describeAll(fighter, declared, world),
    });
    return {
      lines: [note(said)],
      patch: { actor, system: { declared } },
    };
  },
);

/** Standing up is free with a declaration. */
export const finishDeclaring = defineStep(
  "finishDeclaring",
  { actor: refSchema },
  ({ actor }, world): D6Outcome => {
    const { system } = world.fighter(actor);
    return {
      patch: { actor, system: { hasDeclared: true, prone: system.prone && !canAct(system) } },
    };
  },
);

/** Gives the turn to the first who has yet to declare. After the last, the segments begin. */
export const callDeclarer = defineStep("callDeclarer", {}, (_, world): D6Outcome => {
  const clock = requireClock(world);
  if (!isDeclaring(clock)) return {};
  const next = stillActing(world).find(({ system }) => !system.hasDeclared);
  const other = otherRowBefore(clock, next?.ref);
  if (other) {
    const lines = other.name ? [note(text("D6.Line.declaresNext", { name: other.name }))] : [];
    return { stands: true, lines, clock: moveClock(clock, { turn: other.id }) };
  }
  if (!next) {
    return {
      stands: true,
      lines: [note(text("D6.Line.allDeclared"))],
      clock: moveClock(clock, { phase: "segment 1", turn: null }),
    };
  }
  const key =
    squadOf(next, world).length > 1 ? "D6.Line.groupDeclaresNext" : "D6.Line.declaresNext";
  return {
    stands: true,
    lines: next.hidden ? [] : [note(text(key, { name: next.name }))],
    clock: moveClock(clock, { turn: seatOf(clock, next.ref)?.id ?? null }),
  };
});

/** A row that these rules do not play still has its turn to speak, on the way to the next who does. */
function otherRowBefore(clock: Clock, next: Ref | undefined): OtherSeat | undefined {
  const rows = turnOrder(clock).flat();
  const until = rows.findIndex(({ actor }) => actor === next);
  const between = rows.slice(
    rows.findIndex(({ id }) => id === clock.turn) + 1,
    until < 0 ? undefined : until,
  );
  const due = clock.otherSeats?.filter((seat) => !seat.defeated && between.includes(seat));
  return due?.[0];
}

export const useForce = defineStep(
  "useForce",
  { actor: refSchema },
  ({ actor }, world): D6Outcome => {
    const { name, system } = world.fighter(actor);
    const key = clockFor(world.clock, actor) ? "D6.Line.forceForRound" : "D6.Line.forceForRoll";
    return {
      lines: [note(text(key, { name }), "success")],
      patch: {
        actor,
        system: { usingForce: true, forcePoints: Math.max(0, system.forcePoints - 1) },
      },
    };
  },
);
