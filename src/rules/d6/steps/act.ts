import { clockFor } from "../../core/clock.ts";
import type { Rolling } from "../../core/dice.ts";
import { note, type Tone, type Verdict } from "../../core/lines.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { readSpots, spotOf } from "../../core/place.ts";
import { text, type Text } from "../../core/text.ts";
import { canAct } from "../character.ts";
import { isMove, type Deed } from "../deeds.ts";
import { attackIn, describeDeed } from "../describe.ts";
import { difficultyLine, givenDifficulty, succeeds } from "../difficulty.ts";
import type { CodeRoll } from "../rolls.ts";
import type { D6Fighter, D6Outcome, D6World } from "../types.ts";
import { treat } from "./medpacs.ts";
import type { StepOf } from "./step.ts";
import { strike } from "./strike.ts";

/** A deed whose moment has come. */
export interface Doing {
  actor: D6Fighter;
  deed: Deed;
  roll: CodeRoll;
  world: D6World;
}

export function verdict(key: string, tone: Tone, args?: Text["args"]): Verdict {
  return { text: text(`D6.Verdict.${key}`, args), tone };
}

export function* carryOut(step: StepOf<"act">, world: D6World): Rolling<D6Outcome> {
  const { attempt, roll, tieBreaks } = step;
  const actor = world.fighter(attempt.actor);
  const outcome = yield* outcomeOf(step, actor, world);
  const ties = text("D6.Line.tie", { totals: tieBreaks.join(", ") });
  const { kind, targets, note: words } = attempt.deed;
  // The roll's own label, or the title of the card, may have said it all.
  const speaksForItself =
    kind === "skill"
      ? words === ""
      : kind === "attack" && targets.length === 0 && !clockFor(world.clock, actor.ref);
  const lines = [
    ...(speaksForItself ? [] : [note(describeDeed(actor, attempt.deed, world))]),
    ...(roll ? [roll] : []),
    ...(roll?.dice?.length === 0 ? [note(text("D6.Line.underOneDie"), "warning")] : []),
    ...(tieBreaks.length > 0 ? [note(ties)] : []),
    ...(outcome.lines ?? []),
  ];
  return { ...outcome, lines };
}

function* outcomeOf(
  { attempt: { deed }, roll, asked }: StepOf<"act">,
  actor: D6Fighter,
  world: D6World,
): Rolling<D6Outcome> {
  if (!canAct(actor.system)) return lost(text("D6.Line.outOfAction", { name: actor.name }));
  if (isMove(deed)) return arrive(actor, deed);
  if (!roll) return lost(text("D6.Line.meansGone"));
  const doing = { actor, deed, roll, world };
  const attack = attackIn(actor, deed);
  if (attack) return yield* strike(doing, attack, asked);
  return deed.kind === "medpac" ? treat(doing) : check(doing);
}

export function lost(why: Text): D6Outcome {
  return { lines: [note(why, "warning")], verdict: verdict("lost", "failure") };
}

function arrive({ ref, space }: D6Fighter, { spot }: Deed): D6Outcome {
  const [to] = readSpots(spot);
  return space && to ? { patch: { actor: ref, moves: { from: spotOf(space), to } } } : {};
}

function check({ deed: { difficulty }, roll }: Doing): D6Outcome {
  return difficulty === null ? {} : judge(roll, givenDifficulty(difficulty));
}

export function judge(roll: CodeRoll, difficulty: Modifier): D6Outcome {
  return {
    lines: [difficultyLine([difficulty])],
    verdict: succeeds(roll, difficulty.value)
      ? verdict("success", "success")
      : verdict("failure", "failure"),
  };
}
