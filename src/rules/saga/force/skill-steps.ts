import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { refSchema, targetSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Sum } from "../../core/modifiers.ts";
import type { Branch, Sequel } from "../../core/ruleset.ts";
import type { StepOf } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { againstLine } from "../combat/against.ts";
import { dealFormula } from "../combat/damage/deal.ts";
import { heal } from "../combat/damage/healing.ts";
import { lastsAfter, timingOf } from "../combat/durations.ts";
import { showLine } from "../combat/lines.ts";
import { defenseToMeet } from "../combat/resistance.ts";
import { attemptSchema } from "../combat/rolls/attempt-schema.ts";
import { readAttempt, rollAttempt } from "../combat/rolls/attempt.ts";
import { defineStep } from "../combat/step-table.ts";
import { affect } from "../combat/timed-effects.ts";
import { resting } from "../combat/turn/rest.ts";
import { timePassing } from "../combat/turn/time.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { constantOf } from "../model/derive/adjustments.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { formFor, sum } from "../model/modifiers.ts";
import { timed } from "../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";

const HURLED_DAMAGE = "1d6";
const HOURS_OF_FULL_REST = 4;

/** One of the skill's own uses: the check, and what a success brings. */
export const forceSkill = defineStep(
  "forceSkill",
  {
    actor: refSchema,
    use: v.picklist([
      "moveLightObject",
      "hurlLightObject",
      "forceTrance",
      "searchFeelings",
      "senseForce",
      "senseSurroundings",
      "telepathy",
    ]),
    attempt: attemptSchema,
    difficulty: v.number(),
    hours: v.number(),
    aims: v.array(targetSchema),
  },
  function* (step, world): Rolling<SagaOutcome> {
    const { actor, difficulty } = step;
    const user = world.actor(actor);
    const { total, lines, buttons, system } = yield* rollAttempt(
      step.attempt,
      user,
      world,
      text("SAGA.Skill.useTheForce"),
    );
    lines.push(note(text("SAGA.Line.difficulty", { difficulty })));
    const outcome = { lines, buttons, patch: { actor, system } };
    if (total < difficulty) return { ...outcome, verdict: VERDICTS.failure };

    const defense = defenseOf(step, user, world);
    const [aim] = step.aims;
    if (aim && defense) {
      lines.push(againstLine(aim.ref, text(`SAGA.Stat.${defenseFor(step)}`), defense));
      if (total < defense.total) return { ...outcome, verdict: VERDICTS.failure };
    }
    return { ...outcome, verdict: VERDICTS.success, ...success(step, user, total, world) };
  },
);

function defenseFor({ use }: StepOf<typeof forceSkill>): "will" | "reflex" {
  return use === "telepathy" ? "will" : "reflex";
}

function defenseOf(step: StepOf<typeof forceSkill>, user: SagaActor, world: SagaWorld): Sum | null {
  const {
    use,
    aims: [aim],
  } = step;
  if (!aim || use === "senseForce") return null;
  const target = world.actor(aim.ref);
  if (use === "telepathy" && formFor(aim.choices).switch("willing", target.side === user.side))
    return null;
  return sum(defenseToMeet(user, target, { against: defenseFor(step), descriptors: [] }) ?? []);
}

function success(
  { use, aims, hours, attempt }: StepOf<typeof forceSkill>,
  { ref: actor, name }: SagaActor,
  total: number,
  world: SagaWorld,
): Sequel {
  const told = text(`SAGA.Force.done.${use}`, { name });
  switch (use) {
    case "hurlLightObject": {
      const blow = {
        types: ["bludgeoning"],
        stun: false,
        lightsaber: false,
        half: false,
        by: actor,
      };
      return {
        next: [
          dealFormula({ actor, formula: HURLED_DAMAGE, to: aims.map(({ ref }) => ref), blow }),
        ],
      };
    }
    case "forceTrance":
      return {
        next: [
          trance({ actor, hours }),
          ...(hours >= HOURS_OF_FULL_REST
            ? resting(actor, { newDay: true, care: 0, untreated: false }, world)
            : timePassing(actor, world)),
        ],
      };
    case "senseSurroundings": {
      const lasts = timingOf(lastsAfter("swift", "nextTurn", actor, world), actor, actor, world);
      return {
        next: [
          affect(
            actor,
            [
              timed("sensing", {
                effects: [{ kind: "grant", trait: "sensesSurroundings", when: [] }],
                ...lasts,
              }),
            ],
            told,
            "sensing",
          ),
        ],
      };
    }
    case "senseForce": {
      const darkOnly = attempt.use === "senseDarkSide";
      const branches = aims.map((aim, index): Branch => ({
        about: aim.ref,
        steps: [sensed({ aim, index, total, darkOnly })],
      }));
      return { branches, next: aims.length > 0 ? [] : [showLine({ line: told })] };
    }
    default:
      return { next: [showLine({ line: told })] };
  }
}

export const trance = defineStep(
  "trance",
  { actor: refSchema, hours: v.number() },
  ({ actor, hours }, world): SagaOutcome => {
    const { name, stats } = world.actor(actor);
    const amount = hours * Math.max(1, stats.level.total) * constantOf(stats, "tranceHealing");
    return {
      lines: [note(text("SAGA.Force.done.forceTrance", { name, hours }))],
      next: [heal({ actor, amount })],
    };
  },
);

/** A Force user is sensed, unless it hides its presence with a better check. */
export const sensed = defineStep(
  "sensed",
  {
    aim: targetSchema,
    index: v.number(),
    total: v.number(),
    darkOnly: v.boolean(),
  },
  function* ({ aim, index, total, darkOnly }, world): Rolling<SagaOutcome> {
    const target = world.actor(aim.ref);
    const { ref, name, system, stats } = target;
    const unfelt = note(text("SAGA.Force.notSensed", { name }));
    const felt = note(text("SAGA.Force.sensed", { name }), "success");
    if (!hasTrait(stats, "forceSensitive") || (darkOnly && system.darkSide === 0))
      return { lines: [unfelt] };
    if (aim.choices.hidesPresence === false) return { lines: [felt] };

    const attempt = readAttempt(formFor({ reroll: aim.choices.reroll ?? "" }), target, {
      check: "useTheForce",
      use: "avoidDetection",
    });
    const check = yield* rollAttempt(attempt, target, world, text("SAGA.Force.hides"));
    const hidden = check.total >= total;
    const rerolls = check.buttons.filter(({ choices }) => "reroll" in choices);
    return {
      // The roll itself would show that there was something to hide.
      lines: [
        ...check.lines.map((line) => ({ ...line, secret: { of: ref } })),
        hidden ? unfelt : felt,
      ],
      buttons: hidden ? [] : rerolls.map((button) => ({ ...button, target: index })),
      patch: { actor: ref, system: check.system },
    };
  },
);
