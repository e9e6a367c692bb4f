import type { Panel } from "../../core/panel.ts";
import { text, verbatim } from "../../core/text.ts";
import { deed, type Deed, type Doing, lacking } from "../actions/deed.ts";
import { costsOf } from "../activations/audience.ts";
import { type Limit, usesLeft } from "../combat/limits.ts";
import { objectIf, objection } from "../combat/objections.ts";
import type { Attempt } from "../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { payForcePoint } from "../combat/rolls/force-points.ts";
import { choiceOf } from "../model/choice.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { isPicked, keyOf } from "../model/items.ts";
import type { Cost } from "../model/terms.ts";
import { timedOf } from "../model/timed.ts";
import { attemptObjections } from "../skills/limits.ts";
import { faceUp, readPowerAudience } from "./aim.ts";
import { payDestinyPoint } from "./destiny.ts";
import { oddityOf } from "./handler.ts";
import { rollPower } from "./power.ts";
import { readSpent, type Spent } from "./spending.ts";
import { findPower, type Power, powerLimit } from "./suite.ts";
import { stopSustaining, sustainedBy } from "./sustain.ts";

const SWIFT_POWER: Limit = { what: "swiftPower", per: "day", uses: 1 };
const TAKEN = 10;

export const usePower = deed({ cost: null, targeted: true }, (doing) => {
  const power = findPower(doing.actor, doing.intent.using);
  return power ? powerDeed(doing, power, false) : lacking("power");
});

/** A new check against the same targets, which spends no use. */
export const sustainPower = deed({ cost: null }, (doing) => {
  const { actor, intent, world } = doing;
  const power = findPower(actor, intent.using);
  if (!power) return lacking("power");
  const marks = sustainedBy(actor.system).filter(({ detail }) => detail === keyOf(power));
  if (marks.length === 0)
    return { steps: [], missing: objection("notSustaining", actor, { power: power.name }) };
  const targets = marks
    .filter(({ other }) => world.has(other))
    .map(
      ({ other }) => intent.targets.find(({ ref }) => ref === other) ?? { ref: other, choices: {} },
    );
  const made = powerDeed({ ...doing, intent: { ...intent, targets } }, power, true);
  return {
    ...made,
    title: text("SAGA.Force.sustain", { power: power.name }),
    steps: [stopSustaining({ actor: actor.ref, breaks: false }), ...made.steps],
  };
});

function powerDeed(doing: Doing, power: Power, sustains: boolean): Deed {
  const { actor, panel, world } = doing;
  const { ref, system, stats } = actor;
  const { spent, objections } = readSpent(panel, actor, power);
  const { aims, ...audience } = readPowerAudience(doing, power, spent);
  const repeats = timedOf(system, "repeatPower").some(({ detail }) => detail === keyOf(power));
  const pace = sustains
    ? usualPace(["standard"])
    : repeats
      ? usualPace(["free"])
      : readPace(doing, power, spent);
  const limit = powerLimit(power, actor.items);
  const limits = sustains || repeats ? [] : [limit, ...(pace.swift ? [SWIFT_POWER] : [])];

  const attempt = readPowerAttempt(doing, power, pace.unhurried);
  const tainted = power.system.descriptors.includes("light") && system.darkSide > 0;
  const mayBoost = !tainted && spent.forcePoint === "nothing";
  const facings = aims.map((aim, index) => faceUp(actor, power, aim, index, world));
  const mostSpared = Math.max(1, stats.abilities.wis);
  const cast = {
    actor: ref,
    item: power.id,
    spent,
    aims,
    detail: oddityOf(power).detail?.(panel) ?? "",
  };

  return {
    title: verbatim(power.name),
    img: power.img,
    tags: power.system.descriptors.map((each) => text(`SAGA.Descriptor.${each}`)),
    aims,
    targets: facings.map((facing) => facing.panel),
    area: audience.area,
    ambiguous: cast.detail !== "",
    missing:
      audience.missing ?? facings.map((facing) => oddityOf(power).missing?.(facing)).find(Boolean),
    costs: pace.costs,
    surcharge: spent.forcePoint === "visions" ? ["swift"] : [],
    objections: [
      ...attemptObjections({ ...attempt, takes: null }, actor, world),
      ...objectIf(limits.includes(limit) && usesLeft(system, limit) === 0, "powerSpent", actor, {
        power: power.name,
      }),
      ...objectIf(
        attempt.forcePoint && !mayBoost,
        tainted ? "taintedLight" : "forcePointTwice",
        actor,
      ),
      ...objectIf(
        facings.filter(({ spared }) => spared).length > mostSpared,
        "sparesTooMany",
        actor,
        { most: mostSpared },
      ),
      ...facings.flatMap((facing) => oddityOf(power).objections?.(facing, facings) ?? []),
      ...objections,
      ...audience.objections,
    ],
    steps: [
      ...(spent.forcePoint === "nothing" ? [] : [payForcePoint({ actor: ref })]),
      ...(spent.destinyPoint === "nothing" ? [] : [payDestinyPoint({ actor: ref })]),
      rollPower({
        cast,
        attempt: { ...attempt, forcePoint: attempt.forcePoint && mayBoost },
        mayBoost,
        limits,
        sustains,
        ceiling: readCeiling(panel, power),
      }),
    ],
  };
}

interface Pace {
  costs: Cost[];
  /** It uses up the day's Swift Power. */
  swift: boolean;
  /** An Adept Spellcaster takes a full round over it. */
  unhurried: boolean;
}

function usualPace(costs: Cost[]): Pace {
  return { costs, swift: false, unhurried: false };
}

function readPace({ actor: { system, stats }, panel }: Doing, power: Power, spent: Spent): Pace {
  const { cost } = power.system;
  if (spent.destinyPoint === "quickenPower") return usualPace([]);
  if (spent.forcePoint === "quickenPower") return usualPace(["swift"]);
  const mayHurry =
    (cost === "standard" || cost === "move") &&
    hasTrait(stats, "swiftPower") &&
    usesLeft(system, SWIFT_POWER) > 0;
  if (mayHurry && panel.switch("swiftPower")) return { ...usualPace(["swift"]), swift: true };
  const mayLinger = cost !== "reaction" && hasTrait(stats, "adeptSpellcaster");
  if (mayLinger && panel.switch("unhurried", cost === "full"))
    return { ...usualPace(["full"]), unhurried: true };
  return usualPace(costsOf(power.system));
}

function readPowerAttempt({ actor, panel }: Doing, power: Power, unhurried: boolean): Attempt {
  const attempt = readAttempt(panel, actor, {
    check: "useTheForce",
    use: unhurried ? "unhurriedPower" : "any",
    mayTake: 0,
  });
  const mastered = actor.items.some(
    (item) =>
      isPicked(item) &&
      item.system.traits.includes("powerMastery") &&
      choiceOf(item.system) === keyOf(power),
  );
  return { ...attempt, takes: mastered && panel.switch("powerMastery") ? TAKEN : null };
}

/** The highest tier that the user wants, however good the check. */
function readCeiling(panel: Panel, { system }: Power): number | null {
  const lower = [...new Set(system.results.map(({ difficulty }) => difficulty))]
    .toSorted((a, b) => b - a)
    .slice(1);
  if (lower.length === 0) return null;
  const tiers = lower.map((difficulty) => ({
    value: String(difficulty),
    label: text("SAGA.Force.atMost", { difficulty }),
  }));
  const picked = panel.pick<string>(
    "tier",
    [{ value: "best", label: text("SAGA.Force.bestTier") }, ...tiers],
    "best",
  );
  return picked === "best" ? null : Number(picked);
}
