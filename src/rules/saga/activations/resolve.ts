import * as v from "valibot";
import { parseFormula, roll, type Rolling } from "../../core/dice.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import { type Line, lineSchema, note, rollLine, secretNote } from "../../core/lines.ts";
import { statementText } from "../../core/predicates.ts";
import type { Patch } from "../../core/ruleset.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { text, UserError, verbatim } from "../../core/text.ts";
import { againstLine } from "../combat/against.ts";
import { occasionWith } from "../combat/attack/facts.ts";
import { lastsAfter } from "../combat/durations.ts";
import { afterUse } from "../combat/limits.ts";
import { prefaced } from "../combat/outcomes.ts";
import { defenseToMeet, immunityTo } from "../combat/resistance.ts";
import { attemptSchema } from "../combat/rolls/attempt-schema.ts";
import { rollAttempt } from "../combat/rolls/attempt.ts";
import { afterForcePoint } from "../combat/rolls/force-points.ts";
import { defineStep } from "../combat/step-table.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import type { Creature } from "../model/creature.ts";
import { applies } from "../model/derive/effects.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { FACTS } from "../model/facts.ts";
import { formFor, modifier, sum } from "../model/modifiers.ts";
import type { Saga, SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import { type Result, resultSchema } from "../model/usage.ts";
import { featureUseSchema, type Ordered } from "./feature-use.ts";
import { chargesOf, type Feature, findFeature } from "./features.ts";
import { type Overrides, overridesOf, type Use } from "./handler.ts";
import { harmStep, type Landing, resultsAt, resultSteps } from "./results.ts";

type Fate = Pick<StepOf<typeof landFeature>, "fate" | "lines">;

export function costsForcePoint({ activation }: Feature, overrides: Overrides): boolean {
  return activation.costsForcePoint || overrides.costsForcePoint === true;
}

function recall({ actor, using, choices, targets }: Ordered, world: SagaWorld): Use {
  const user = world.actor(actor);
  const feature = findFeature(user, using);
  if (!feature) throw new UserError("SAGA.Problem.noFeature");
  return {
    user,
    feature,
    targets: targets.map((ref) => world.actor(ref)),
    form: formFor(choices),
    world,
  };
}

/** Without a check, the easiest results come about. One with no results can still succeed or fail. */
function reached(
  { user, feature, world }: Use,
  overrides: Overrides,
  total: number | null,
): Result[] {
  const { results, cost } = feature.activation;
  const all = results.length > 0 ? results : [v.parse(resultSchema, {})];
  const easiest = Math.min(...all.map(({ difficulty }) => difficulty));
  return resultsAt(all, total ?? easiest).map((result) => {
    const lasts = lastsAfter(cost, result.lasts, user.ref, world);
    return overrides.alters?.({ ...result, lasts }) ?? { ...result, lasts };
  });
}

/** The price, the check and the damage, each once for all targets. */
export const rollFeature = defineStep(
  "useFeature",
  { use: featureUseSchema, attempt: v.nullable(attemptSchema) },
  function* (step, world): Rolling<SagaOutcome> {
    const use = recall(step.use, world);
    const { user, feature, targets } = use;
    const overrides = overridesOf(use);
    const paid = payFor(use, overrides);
    const check =
      step.attempt && (yield* rollAttempt(step.attempt, { ...user, system: paid.system }, world));
    const total = check?.total ?? null;
    const results = reached(use, overrides, total);

    const lines = [...paid.lines, ...(check?.lines ?? [])];
    const difficulties = feature.activation.results.map(({ difficulty }) => difficulty);
    const difficulty = results[0]?.difficulty ?? Math.min(...difficulties);
    const hasDifficulty = check !== null && difficulty > 0;
    if (hasDifficulty) lines.push(note(text("SAGA.Line.difficulty", { difficulty })));
    const outcome = {
      lines,
      buttons: check?.buttons ?? [],
      patch: { actor: user.ref, system: check?.system ?? paid.system, items: discharged(feature) },
    };
    if (results.length === 0) {
      const next: Step[] = [concludeFeature({ use: step.use, caught: [] })];
      return { ...outcome, verdict: VERDICTS.failure, next };
    }

    const fates = targets.map(({ ref }) => ({
      target: ref,
      ...fateOf(use, overrides, world.actor(ref), total),
    }));
    const caught = fates.filter(({ fate }) => fate === "caught").map(({ target }) => target);
    const harms = caught.length > 0 || targets.length === 0 || feature.activation.halfOnMiss;
    const damage = harms ? yield* rollHarm(user.ref, results, lines) : [];
    const landings = fates.map((fate): StepOf<typeof landFeature> =>
      landFeature({
        use: step.use,
        ...fate,
        total,
        damage,
      }),
    );
    const ending: Step = concludeFeature({ use: step.use, caught });
    const judged = { ...outcome, ...(hasDifficulty && { verdict: VERDICTS.success }) };
    if (feature.activation.who === "self") return { ...judged, next: [...landings, ending] };
    return {
      ...judged,
      branches: landings.map((landing) => ({ about: landing.target, steps: [landing] })),
      next: [ending],
    };
  },
);

function payFor(
  { user, feature, world }: Use,
  overrides: Overrides,
): { system: Creature; lines: Line[] } {
  const { ref, name, system } = user;
  const { limit, left, most } = feature;
  // What it gave against an earlier target ends.
  const timed = system.timed.filter(
    ({ kind, detail, other }) =>
      !(kind === "bestowed" && other && detail.startsWith(`${limit.what}:`)),
  );
  const used = afterUse({ ...system, timed }, limit, ref, world);
  const args = { left: Math.max(0, left - 1), uses: most };
  const counted = most !== Infinity && limit.per !== "round";
  const lines = counted ? [secretNote(ref, text("SAGA.Line.featureUsesLeft", args))] : [];
  if (!costsForcePoint(feature, overrides)) return { system: used, lines };
  return {
    system: afterForcePoint(used, ref, world),
    lines: [note(text("SAGA.Line.featureForcePoint", { name })), ...lines],
  };
}

function discharged({ item }: Feature): NonNullable<Patch<Saga>["items"]> {
  const charges = chargesOf(item);
  if (!charges) return [];
  return [
    { id: item.id, system: { charges: { ...charges, value: Math.max(0, charges.value - 1) } } },
  ];
}

function fateOf(use: Use, overrides: Overrides, target: SagaActor, total: number | null): Fate {
  const { activation } = use.feature;
  const spared = immunityTo(target, activation) ?? overrides.spares?.(target);
  if (spared) return { fate: "spared", lines: [note(spared)] };
  if (!applies(activation.when, use.user.stats, occasionWith(use.user, target, []))) {
    const only = statementText({ all: activation.when }, FACTS.labels);
    return {
      fate: "spared",
      lines: [note(text("SAGA.Line.unaffected", { name: target.name, only }))],
    };
  }
  const terms = defenseToMeet(use.user, target, activation);
  if (!terms || total === null) return { fate: "caught", lines: [] };
  const defense = sum([...terms, ...(overrides.resists?.(target) ?? [])]);
  const holds = overrides.mustBeat ? total > defense.total : total >= defense.total;
  return {
    fate: holds ? "caught" : "missed",
    lines: [againstLine(target.ref, text(`SAGA.Against.${activation.against}`), defense)],
  };
}

function* rollHarm(user: Ref, results: Result[], lines: Line[]): Rolling<number[]> {
  const amounts = [];
  for (const [index, { damage }] of results.entries()) {
    const { dice, flat } = parseFormula(damage || "0");
    const rolled = yield* roll(`damage${index}-`, user, { dice, flat: 0 });
    const bonus = sum([modifier("formula", flat)]);
    if (damage) lines.push(rollLine(user, text("SAGA.Roll.damage"), rolled, bonus));
    amounts.push(Math.max(1, rolled.total + flat));
  }
  return amounts;
}

/** What comes of it for one target. */
export const landFeature = defineStep(
  "featureLands",
  {
    use: featureUseSchema,
    target: refSchema,
    fate: v.picklist(["spared", "missed", "caught"]),
    lines: v.array(lineSchema),
    /** Null if no check was rolled. */
    total: v.nullable(v.number()),
    /** One amount for each result that was reached. */
    damage: v.array(v.number()),
  },
  (step, world): SagaOutcome => {
    const { fate, lines, total } = step;
    if (fate === "spared") return { lines };
    const use = recall(step.use, world);
    const { user, feature } = use;
    const { item, name, activation, limit } = feature;
    const overrides = overridesOf(use);
    const target = world.actor(step.target);
    const landings = reached(use, overrides, total).map((result, index): Landing => {
      const detail = `${limit.what}:${index}`;
      return {
        user,
        item,
        name,
        detail,
        result,
        target,
        damage: step.damage[index] ?? 0,
        range: activation.range,
        triggered: "trigger" in feature,
      };
    });

    const evades = activation.who === "cone" && hasTrait(target.stats, "evasion");
    if (fate === "missed") {
      const grazed = activation.halfOnMiss && !evades;
      const next = grazed ? landings.flatMap((landing) => harmStep(landing, true)) : [];
      return { lines, verdict: VERDICTS.failure, next };
    }
    const contested = total !== null && activation.against !== "none";
    const [first] = landings;
    const outcome = (first && overrides.lands?.(first)) ?? {
      next: landings.flatMap((landing) => resultSteps(landing, world, evades)),
    };
    return { ...prefaced(lines, outcome), ...(contested && { verdict: VERDICTS.success }) };
  },
);

export const concludeFeature = defineStep(
  "featureEnds",
  { use: featureUseSchema, caught: v.array(refSchema) },
  (step, world): SagaOutcome => {
    const use = recall(step.use, world);
    const { reminder } = use.feature.item.system;
    const outcome = overridesOf(use).concludes?.(step.caught) ?? {};
    // That of a class or a species is about something else.
    const reminds = reminder && use.feature.name === use.feature.item.name;
    return reminds ? prefaced([note(verbatim(reminder))], outcome) : outcome;
  },
);
