import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { stepsSchema } from "../../core/progress.ts";
import { oneOf } from "../../core/schema.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { type Reading, readTest, reasonLines, type Result, rollTest } from "../d20.ts";
import { defineStep } from "../step-table.ts";
import { ABILITIES } from "../terms.ts";
import type { FifthOutcome, FifthWorld } from "../types.ts";
import {
  abilityModifier,
  about,
  addLines,
  formFor,
  modifier,
  offerTo,
  option,
  sum,
  verdictOf,
} from "../words.ts";
import { type Attempt, attemptSchema } from "./parts.ts";

export const SUCCESS = verdictOf("success", "success");
export const FAILURE = verdictOf("failure", "failure");

export function attemptName({ kind, name }: Pick<Attempt, "kind" | "name">): Text {
  if (!ABILITIES.values.some((each) => each === name)) return text(`FIFTH.Skill.${name}`);
  return text(`FIFTH.Roll.${kind}Of`, { ability: text(`FIFTH.Ability.${name}`) });
}

export function readAttempt(
  attempt: Attempt,
  world: FifthWorld,
  form = formFor(attempt.choices ?? {}),
): Reading {
  const { kind, name, opponent, cover = 0, fear } = attempt;
  const roller = world.actor(attempt.actor);
  const { saves, skills, modifiers } = roller.stats;
  const ability = world.settings.edition.terms.skills[name] ?? oneOf(ABILITIES, name);
  const base =
    kind === "save"
      ? saves[ability]
      : (skills[name] ?? sum([abilityModifier(ability, modifiers[ability])]));
  const test = {
    kind,
    roller,
    world,
    ability,
    skill: name,
    fear,
    opponent: opponent && world.has(opponent) ? world.actor(opponent) : null,
  };
  return readTest(
    form,
    test,
    sum([...base.terms, modifier("cover", ability === "dex" ? cover : 0)]),
  );
}

/** One that cannot succeed is not rolled, and counts as lower than any roll. */
export function* rollAttempt(
  id: string,
  attempt: Attempt,
  world: FifthWorld,
  label = attemptName(attempt),
): Rolling<Result> {
  const reading = readAttempt(attempt, world);
  if (reading.reasons.fails.length === 0) return yield* rollTest(id, label, reading);
  return { face: 0, total: -Infinity, lines: reasonLines(reading, "fails"), steps: [] };
}

export function testOf(
  attempt: Attempt,
  difficulty: number | null,
  more: Partial<StepOf<typeof takeTest>> = {},
): Step {
  return takeTest({ attempt, difficulty, prompt: null, onSuccess: [], onFailure: [], ...more });
}

export const takeTest = defineStep(
  "test",
  {
    attempt: attemptSchema,
    difficulty: v.nullable(v.number()),
    /** The kind of offer by which its roller is asked to roll. Null rolls at once. */
    prompt: v.nullable(v.string()),
    /** The caster without whose concentration there is nothing to save against. */
    sustainedBy: v.optional(refSchema),
    onSuccess: stepsSchema,
    onFailure: stepsSchema,
  },
  function* (step, world): Rolling<FifthOutcome> {
    const { attempt, difficulty, prompt, onSuccess, onFailure } = step;
    if (prompt && readAttempt(attempt, world).reasons.fails.length === 0) {
      const answers = [
        option("roll", [takeTest({ ...step, prompt: null })]),
        option("giveIn", [addLines({ lines: [], verdict: FAILURE }), ...onFailure]),
      ];
      const args = { save: attemptName(attempt), difficulty: difficulty ?? 0 };
      return { offer: offerTo(world.actor(attempt.actor), prompt, answers, args) };
    }
    const { total, lines, steps } = yield* rollAttempt("test", attempt, world);
    if (difficulty === null) return { lines, next: steps };
    const passed = total >= difficulty;
    const against = text(passed ? "FIFTH.Line.passed" : "FIFTH.Line.failed", { difficulty });
    return {
      lines: [...lines, note(against)],
      ...(!attempt.aside && { verdict: passed ? SUCCESS : FAILURE }),
      next: [...steps, ...(passed ? onSuccess : onFailure)],
    };
  },
);

export function namedAttempt(attempt: Attempt, world: FifthWorld): Text {
  return about(world.actor(attempt.actor), "attempt", { attempt: attemptName(attempt) });
}

/** A tie changes nothing. */
export const contest = defineStep(
  "contest",
  { attempt: attemptSchema, resistance: attemptSchema, onWin: stepsSchema },
  function* ({ attempt, resistance, onWin }, world): Rolling<FifthOutcome> {
    const own = yield* rollAttempt("attempt", attempt, world, namedAttempt(attempt, world));
    const other = yield* rollAttempt(
      "resistance",
      resistance,
      world,
      namedAttempt(resistance, world),
    );
    const won = own.total > other.total;
    return {
      lines: [...own.lines, ...other.lines],
      verdict: won ? SUCCESS : FAILURE,
      next: [...own.steps, ...other.steps, ...(won ? onWin : [])],
    };
  },
);
