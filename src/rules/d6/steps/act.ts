import type { Rolling } from "../../core/dice.ts";
import { encounterOf } from "../../core/encounter.ts";
import { note } from "../../core/lines.ts";
import { readSpots, spotOf } from "../../core/place.ts";
import type { StepOf } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { canAct } from "../character.ts";
import { type Declaration, isMove } from "../declaration.ts";
import { attackIn, describeDeed } from "../describe.ts";
import { givenDifficulty } from "../difficulty.ts";
import { defineStep } from "../step-table.ts";
import type { D6Actor, D6Outcome, D6World } from "../types.ts";
import { treat } from "./medpacs.ts";
import { ROLLED_FIELDS } from "./parts.ts";
import { strike } from "./strike.ts";
import { judge, lost, type RolledDeclaration } from "./verdicts.ts";

export const carryOut = defineStep(
  "act",
  ROLLED_FIELDS,
  function* (step, world): Rolling<D6Outcome> {
    const { attempt, roll, tieBreaks } = step;
    const actor = world.actor(attempt.actor);
    const outcome = yield* outcomeOf(step, actor, world);
    const ties = text("D6.Line.tie", { totals: tieBreaks.join(", ") });
    const { kind, targets, note: words } = attempt.deed;
    // The roll's own label, or the title of the card, may have said it all.
    const speaksForItself =
      kind === "skill"
        ? words === ""
        : kind === "attack" && targets.length === 0 && !encounterOf(world.encounter, actor.ref);
    const lines = [
      ...(speaksForItself ? [] : [note(describeDeed(actor, attempt.deed, world))]),
      ...(roll ? [roll] : []),
      ...(roll?.dice?.length === 0 ? [note(text("D6.Line.underOneDie"), "warning")] : []),
      ...(tieBreaks.length > 0 ? [note(ties)] : []),
      ...(outcome.lines ?? []),
    ];
    return { ...outcome, lines };
  },
);

function* outcomeOf(
  { attempt: { deed }, roll, asked }: StepOf<typeof carryOut>,
  actor: D6Actor,
  world: D6World,
): Rolling<D6Outcome> {
  if (!canAct(actor.system)) return lost(text("D6.Line.outOfAction", { name: actor.name }));
  if (isMove(deed)) return arrive(actor, deed);
  if (!roll) return lost(text("D6.Line.meansGone"));
  const context = { actor, deed, roll, world };
  const attack = attackIn(actor, deed);
  if (attack) return yield* strike(context, attack, asked);
  return deed.kind === "medpac" ? treat(context) : check(context);
}

function arrive({ ref, space }: D6Actor, { spot }: Declaration): D6Outcome {
  const [to] = readSpots(spot);
  return space && to ? { patch: { actor: ref, moves: { from: spotOf(space), to } } } : {};
}

function check({ deed: { difficulty }, roll }: RolledDeclaration): D6Outcome {
  return difficulty === null ? {} : judge(roll, givenDifficulty(difficulty));
}
