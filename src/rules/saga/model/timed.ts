import * as v from "valibot";
import type { Ref } from "../../core/intent.ts";
import {
  boolean,
  choice,
  group,
  integer,
  list,
  options,
  type Stored,
  string,
  type ValueOf,
} from "../../core/schema.ts";
import { type Text, text, verbatim } from "../../core/text.ts";
import { TIMING } from "../../core/timed.ts";
import type { BonusType, EffectTarget, TimedModifier } from "./effects.ts";
import type { Fact } from "./facts.ts";
import { SPENT_BY } from "./results.ts";
import { effectSchema } from "./trigger.ts";

const KINDS = options("SAGA.Timed", [
  "custom",
  /** One that a use of a skill, or a relative of Saga, defines. Its name is a translation key. */
  "variant",
  /** One that a power or a talent bestowed. It has that item's name. */
  "bestowed",
  "charge",
  "fullAttack",
  /** An option of an attack, such as Power Attack. Its `detail` is the id of the choice. */
  "option",
  "defensive",
  "attackAided",
  "checkAided",
  "suppressed",
  "aiming",
  "recovering",
  "recharging",
  "readied",
  /** An action that is paid for already, such as a readied one that has been triggered. */
  "prepaid",
  /** Movement that is paid for and not yet used. */
  "moving",
  "overloaded",
  "holding",
  "grabbed",
  "grappled",
  "pinned",
  "waking",
  "wakingHourly",
  // What talents and the like leave behind, where that is more than a bonus.
  "rage",
  "afterRage",
  "lightsaberDefense",
  "drawnOff",
  "guarded",
  "hazed",
  "hastened",
  "trusted",
  "borrowed",
  "trance",
  "serene",
  "tempted",
  "yielded",
  "fleeing",
  "routed",
  // The same for the Force.
  "sustaining",
  "suiteReturns",
  "repeatPower",
  "sensing",
  // A vehicle's, and its crew's.
  "dogfight",
  "chasing",
  "chased",
  "outflown",
  "attackRun",
  "allOut",
  "outOfControl",
  "boosted",
  "rerouting",
  "missile",
  // These count what may be done only so often between one's turns.
  "opportunityTaken",
  "parried",
  "forcePointSpent",
  "used",
]);
export type TimedKind = ValueOf<typeof KINDS>;

/** Something that holds for a while: a bonus or penalty, a hold, or an action under way. */
export const timedEffectSchema = group({
  kind: choice(KINDS),
  ...TIMING,
  /** The name of whoever or whatever it came from. */
  source: string(),
  /** The one other actor that it concerns: whom the aim is at, or who has the hold. */
  other: string(),
  /** Whoever bestowed it. */
  by: string(),
  /** It lasts only while that one is up, and in sight or within so many squares. */
  tether: group({ sight: boolean(), squares: integer(0) }),
  /** Those from whom it hides its bearer. */
  hiddenFrom: list(string()),
  /** Which skill, action or the like it is about. */
  detail: string(),
  /** The swift actions put into it so far, or the squares of movement left. */
  progress: integer(0),
  /** What a move has done already, for when it is dragged in parts. */
  soFar: group({ begun: boolean(), diagonals: integer(0), provoked: list(string()) }),
  effects: list(effectSchema),
  spentBy: choice(SPENT_BY),
});
export type TimedEffect = Stored<typeof timedEffectSchema>;

interface HasTimed {
  timed: TimedEffect[];
}

export function timed(kind: TimedKind, rest: Partial<TimedEffect>): TimedEffect {
  return { ...v.parse(timedEffectSchema, { kind }), ...rest };
}

export function untilNextTurn(of: Ref): Partial<TimedEffect> {
  return { ends: "turnStart", of };
}

export function effect(
  target: EffectTarget,
  value: number,
  type: BonusType = "untyped",
  ...when: Fact[]
): TimedModifier {
  return { kind: "modifier", target, value, type, scale: "fixed", most: 0, when };
}

export function timedOf({ timed }: HasTimed, ...kinds: TimedKind[]): TimedEffect[] {
  return timed.filter(({ kind }) => kinds.includes(kind));
}

export function hasTimed(creature: HasTimed, ...kinds: TimedKind[]): boolean {
  return timedOf(creature, ...kinds).length > 0;
}

export function without({ timed }: HasTimed, ...kinds: TimedKind[]): TimedEffect[] {
  return timed.filter(({ kind }) => !kinds.includes(kind));
}

export function isHeld(creature: HasTimed): boolean {
  return hasTimed(creature, "grabbed", "grappled");
}

export function timedLabel({ kind, name }: TimedEffect): Text {
  if (kind === "variant") return text(name);
  return name && ["custom", "bestowed", "option"].includes(kind)
    ? verbatim(name)
    : text(`${KINDS.labels}.${kind}`);
}

/** Effects whose passing the table would want to hear of. */
const ANNOUNCED: TimedKind[] = [
  "custom",
  "bestowed",
  "charge",
  "fullAttack",
  "option",
  "defensive",
  "readied",
  "recovering",
  "recharging",
  "pinned",
  "sustaining",
  "rage",
  "lightsaberDefense",
  "drawnOff",
  "guarded",
  "hazed",
  "tempted",
  "fleeing",
  "routed",
  "dogfight",
  "chasing",
  "attackRun",
  "outflown",
];

export function isAnnounced({ kind }: TimedEffect): boolean {
  return ANNOUNCED.includes(kind);
}
