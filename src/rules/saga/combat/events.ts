import { Events } from "../../core/events.ts";
import type { Ref } from "../../core/intent.ts";
import type { Line } from "../../core/lines.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { Panel } from "../../core/panel.ts";
import type { Spot } from "../../core/place.ts";
import type { Patch, Sequel } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import type { Text } from "../../core/text.ts";
import type { Creature } from "../model/creature.ts";
import type { Attack } from "../model/derive/attacks.ts";
import type { Cost, RangeBand } from "../model/terms.ts";
import type { Timed } from "../model/timed.ts";
import type { Saga, SagaFighter, SagaOutcome, SagaWorld } from "../model/types.ts";
import type { Shot } from "./attack/prepare.ts";
import { precededBy } from "./outcomes.ts";
import type { Rerolled } from "./rolls/rerolls.ts";
import type { Blow, Caught, Damage, Hit, Strike } from "./schemas.ts";

interface Event<Context, Answer> {
  context: Context & { world: SagaWorld };
  answer: Answer;
}

interface Duel {
  attacker: SagaFighter;
  /** Null when nobody is targeted. */
  target: SagaFighter | null;
}

/** Each listener adds to a list: mostly, of the steps that follow. */
interface Lists {
  /** Why someone may not take an action that costs this much. */
  actionObjections: Event<{ actor: SagaFighter; costs: Cost[] }, Text>;
  /** An action has been paid for. */
  onAction: Event<{ actor: Ref; attacks: boolean }, Step>;

  aidObjections: Event<{ helper: SagaFighter; ally: SagaFighter; check: string }, Text>;
  attackObjections: Event<Duel & { attack: Attack }, Text>;
  /** A feature puts its switches on the dialog here, and reads them again when it needs them. */
  attackChoices: Event<Duel & { attack: Attack; panel: Panel; rolls: boolean }, never>;
  /** Bonuses to Reflex Defense that count as cover. */
  moreCover: Event<{ target: SagaFighter; panel: Panel }, Modifier>;
  /** An attack on one target has been rolled, whatever came of it. */
  onAttack: Event<{ strike: Strike }, Step>;
  onMiss: Event<{ shot: Shot; strike: Strike }, Step>;
  /** A hit has done its damage. */
  afterHit: Event<{ hit: Hit }, Step>;
  afterAreaHit: Event<{ caught: Caught }, Step>;
  /** All of an action's attack rolls are over. Working out `attack` is costly, so it is left until needed. */
  afterAttacks: Event<{ attacker: SagaFighter; attack: () => Attack }, Step>;

  /** Damage has reached someone, whether or not any got through. `outcome` is what it did. */
  onDamaged: Event<{ target: SagaFighter; blow: Blow; outcome: SagaOutcome }, Step>;
  /** So much got past shields and damage reduction. `excess` is by how much it beat the threshold, if it met it. */
  afterDamage: Event<
    { target: SagaFighter; blow: Blow; amount: number; excess: number | null; destroys: boolean },
    Step
  >;
  onSecondWind: Event<{ actor: SagaFighter }, Step>;

  /** On the map, `leg` says between which squares. */
  onMove: Event<{ mover: SagaFighter; squares: number; leg?: { from: Spot; to: Spot } }, Step>;
  onTumble: Event<{ tumbler: SagaFighter; past: Ref[] }, Step>;

  /** A few words for someone's row in the tracker. */
  trackerNotes: Event<{ actor: SagaFighter }, Text>;
  onTurnStart: Event<object, Step>;
  onTurnEnd: Event<object, Step>;
  /** Timed effects have come off someone: in the course of a fight, as minutes went by, or by hand. */
  onEffectsEnd: Event<
    { bearer: SagaFighter; ended: readonly Timed[]; cause: "turn" | "time" | "hand" },
    Step
  >;
  /** Any step has changed someone. `before` is how they were. */
  onChange: Event<{ before: SagaFighter; after: Creature; patch: Patch<Saga> }, Step>;
}

/** Each listener is given a value, and returns it or another. */
interface Values {
  /** A d20 that needs no rolling. `roll` is "attack", or the name of a skill or an ability. */
  fixedD20: Event<{ roller: SagaFighter; roll: string }, Rerolled | null>;
  /** The roller's data and the card's lines, after a natural 20. */
  onNatural20: Event<{ roller: SagaFighter; roll: string }, { system: Creature; lines: Line[] }>;

  /** What a skill check costs, and the steps that use up whatever made it cheaper. */
  skillCost: Event<{ actor: SagaFighter }, { costs: Cost[]; steps: Step[] }>;

  /** The range band, where something other than the map settles it. */
  rangeBand: Event<Duel, RangeBand | null>;
  /** Whether `hider` cannot be seen by `seeker`, wherever they stand. */
  isUnseen: Event<{ hider: SagaFighter; seeker: SagaFighter }, boolean>;
  modifyAttack: Event<Duel & { attack: Attack }, Modifier[]>;
  /** What happens before the attack is even worked out, in place of its roll. */
  beforeAttack: Event<{ strike: Strike }, SagaOutcome | null>;
  /** A result that needs no roll. */
  withoutRoll: Event<{ shot: Shot; strike: Strike }, SagaOutcome | null>;
  modifyDamage: Event<{ shot: Shot; total: number }, Damage>;
  /** What a hit leads to. A reaction puts its offer in front of it. */
  onHit: Event<{ shot: Shot; hit: Hit }, SagaOutcome>;
  /** The same for one of those in an area. */
  onAreaHit: Event<{ caught: Caught; harmed: boolean }, Sequel>;
  /** What a hit does to its target: by default, it deals damage. */
  hitEffect: Event<{ hit: Hit; attacker: SagaFighter; target: SagaFighter }, SagaOutcome>;

  /** What follows a weapon's damage roll: by default, the damage is applied. */
  beforeDamage: Event<{ target: Ref; blow: Blow; unaware: boolean }, Sequel>;
  /** What happens in place of damage that is about to be applied. */
  insteadOfDamage: Event<{ target: SagaFighter; blow: Blow }, SagaOutcome | null>;
  insteadOfFalling: Event<{ target: SagaFighter }, SagaOutcome | null>;

  /** For a timed effect that hangs on something besides time: whether that is gone. */
  lapseTest: Event<{ effect: Timed }, ((bearer: SagaFighter) => boolean) | null>;
}

const EVENTS = new Events<Lists, Values>();
export const defineFeature = EVENTS.defineFeature;
export const collect = EVENTS.collect;
export const amend = EVENTS.amend;

/** A step's outcome, with whatever its change sets off. `world` is as the step found it. */
export function withChangeAnswered(outcome: SagaOutcome, world: SagaWorld): SagaOutcome {
  const { patch } = outcome;
  if (!patch) return outcome;
  const before = world.fighter(patch.actor);
  const context = { before, after: { ...before.system, ...patch.system }, patch, world };
  return precededBy(collect("onChange", context), outcome);
}
