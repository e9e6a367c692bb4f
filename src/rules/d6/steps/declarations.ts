import * as v from "valibot";
import {
  combatantOf,
  type Encounter,
  encounterOf,
  type OtherCombatant,
  requireEncounter,
  turnOrder,
} from "../../core/encounter.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { canAct } from "../character.ts";
import { declarationSchema } from "../declaration.ts";
import { describeAll } from "../describe.ts";
import { isDeclaring, moveClock, squadOf, stillActing } from "../phases.ts";
import { defineStep } from "../step-table.ts";
import type { D6Outcome } from "../types.ts";

export const addDeclaration = defineStep(
  "declare",
  { actor: refSchema, deeds: v.array(declarationSchema), afresh: v.boolean() },
  ({ actor, deeds, afresh }, world): D6Outcome => {
    const actorState = world.actor(actor);
    const declared = [...(afresh ? [] : actorState.system.declared), ...deeds];
    const said = text("D6.Line.declares", {
      name: actorState.name,
      deeds: describeAll(actorState, declared, world),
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
    const { system } = world.actor(actor);
    return {
      patch: { actor, system: { hasDeclared: true, prone: system.prone && !canAct(system) } },
    };
  },
);

/** Gives the turn to the first who has yet to declare. After the last, the segments begin. */
export const callDeclarer = defineStep("callDeclarer", {}, (_, world): D6Outcome => {
  const encounter = requireEncounter(world);
  if (!isDeclaring(encounter)) return {};
  const next = stillActing(world).find(({ system }) => !system.hasDeclared);
  const other = otherRowBefore(encounter, next?.ref);
  if (other) {
    const lines = other.name ? [note(text("D6.Line.declaresNext", { name: other.name }))] : [];
    return { stands: true, lines, encounter: moveClock(encounter, { turn: other.id }) };
  }
  if (!next) {
    return {
      stands: true,
      lines: [note(text("D6.Line.allDeclared"))],
      encounter: moveClock(encounter, { phase: "segment 1", turn: null }),
    };
  }
  const key =
    squadOf(next, world).length > 1 ? "D6.Line.groupDeclaresNext" : "D6.Line.declaresNext";
  return {
    stands: true,
    lines: next.hidden ? [] : [note(text(key, { name: next.name }))],
    encounter: moveClock(encounter, { turn: combatantOf(encounter, next.ref)?.id ?? null }),
  };
});

/** A row that these rules do not play still has its turn to speak, on the way to the next who does. */
function otherRowBefore(encounter: Encounter, next: Ref | undefined): OtherCombatant | undefined {
  const rows = turnOrder(encounter).flat();
  const until = rows.findIndex(({ actor }) => actor === next);
  const between = rows.slice(
    rows.findIndex(({ id }) => id === encounter.turn) + 1,
    until < 0 ? undefined : until,
  );
  const due = encounter.otherCombatants?.filter((seat) => !seat.defeated && between.includes(seat));
  return due?.[0];
}

export const useForce = defineStep(
  "useForce",
  { actor: refSchema },
  ({ actor }, world): D6Outcome => {
    const { name, system } = world.actor(actor);
    const key = encounterOf(world.encounter, actor)
      ? "D6.Line.forceForRound"
      : "D6.Line.forceForRoll";
    return {
      lines: [note(text(key, { name }), "success")],
      patch: {
        actor,
        system: { usingForce: true, forcePoints: Math.max(0, system.forcePoints - 1) },
      },
    };
  },
);
