import { ActionForm } from "../../core/action-form.ts";
import { Events } from "../../core/events.ts";
import type { Ref } from "../../core/intent.ts";
import type { Line } from "../../core/lines.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { Spot } from "../../core/place.ts";
import type { Patch, Sequel } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import type { Text } from "../../core/text.ts";
import type { Creature } from "../model/creature.ts";
import type { Attack } from "../model/derive/attacks.ts";
import type { Cost, RangeBand } from "../model/terms.ts";
import type { TimedEffect } from "../model/timed.ts";
import type { Saga, SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import type { PreparedAttack } from "./attack/prepare.ts";
import { precededBy } from "./outcomes.ts";
import type { Rerolled } from "./rolls/rerolls.ts";
import type { AttackRequest, Caught, DamageRoll, Hit, IncomingDamage } from "./schemas.ts";

interface Event<Context, Answer> {
  context: Context & { world: SagaWorld };
  answer: Answer;
}

interface Duel {
  attacker: SagaActor;
  /** Null when nobody is targeted. */
  target: SagaActor | null;
}

/** Each listener adds to a list: mostly, of the steps that follow. */
interface Lists {
  /** Why someone may not take an action that costs this much. */
  actionViolations: Event<{ actor: SagaActor; costs: Cost[] }, Text>;
  /** An action has been paid for. */
  onAction: Event<{ actor: Ref; attacks: boolean }, Step>;

  aidViolations: Event<{ helper: SagaActor; ally: SagaActor; check: string }, Text>;
  attackViolations: Event<Duel & { attack: Attack }, Text>;
  /** A feature puts its switches on the dialog here, and reads them again when it needs them. */
  attackChoices: Event<Duel & { attack: Attack; form: ActionForm; rolls: boolean }, never>;
  /** Bonuses to Reflex Defense that count as cover. */
  moreCover: Event<{ target: SagaActor; form: ActionForm }, Modifier>;
  /** An attack on one target has been rolled, whatever came of it. */
  onAttack: Event<{ strike: AttackRequest }, Step>;
  onMiss: Event<{ prepared: PreparedAttack; strike: AttackRequest }, Step>;
  /** A hit has done its damage. */
  afterHit: Event<{ hit: Hit }, Step>;
  afterAreaHit: Event<{ caught: Caught }, Step>;
  /** All of an action's attack rolls are over. Working out `attack` is costly, so it is left until needed. */
  afterAttacks: Event<{ attacker: SagaActor; attack: () => Attack }, Step>;

  /** Damage has reached someone, whether or not any got through. `outcome` is what it did. */
  onDamaged: Event<{ target: SagaActor; blow: IncomingDamage; outcome: SagaOutcome }, Step>;
  /** So much got past shields and damage reduction. `excess` is by how much it beat the threshold, if it met it. */
  afterDamage: Event<
    {
      target: SagaActor;
      blow: IncomingDamage;
      amount: number;
      excess: number | null;
      destroys: boolean;
    },
    Step
  >;
  onSecondWind: Event<{ actor: SagaActor }, Step>;

  /** On the map, `leg` says between which squares. */
  onMove: Event<{ mover: SagaActor; squares: number; leg?: { from: Spot; to: Spot } }, Step>;
  onTumble: Event<{ tumbler: SagaActor; past: Ref[] }, Step>;

  /** A few words for someone's row in the tracker. */
  trackerNotes: Event<{ actor: SagaActor }, Text>;
  onTurnStart: Event<object, Step>;
  onTurnEnd: Event<object, Step>;
  /** Timed effects have come off someone: in the course of a fight, as minutes went by, or by hand. */
  onEffectsEnd: Event<
    { bearer: SagaActor; ended: readonly TimedEffect[]; cause: "turn" | "time" | "hand" },
    Step
  >;
  /** Any step has changed someone. `before` is how they were. */
  onChange: Event<{ before: SagaActor; after: Creature; patch: Patch<Saga> }, Step>;
}

/** Each listener is given a value, and returns it or another. */
interface Values {
  /** A d20 that needs no rolling. `roll` is "attack", or the name of a skill or an ability. */
  fixedD20: Event<{ roller: SagaActor; roll: string }, Rerolled | null>;
  /** The roller's data and the card's lines, after a natural 20. */
  onNatural20: Event<{ roller: SagaActor; roll: string }, { system: Creature; lines: Line[] }>;

  /** What a skill check costs, and the steps that use up whatever made it cheaper. */
  skillCost: Event<{ actor: SagaActor }, { costs: Cost[]; steps: Step[] }>;

  /** The range band, where something other than the map settles it. */
  rangeBand: Event<Duel, RangeBand | null>;
  /** Whether `hider` cannot be seen by `seeker`, wherever they stand. */
  isUnseen: Event<{ hider: SagaActor; seeker: SagaActor }, boolean>;
  modifyAttack: Event<Duel & { attack: Attack }, Modifier[]>;
  /** What happens before the attack is even worked out, in place of its roll. */
  beforeAttack: Event<{ strike: AttackRequest }, SagaOutcome | null>;
  /** A result that needs no roll. */
  withoutRoll: Event<{ prepared: PreparedAttack; strike: AttackRequest }, SagaOutcome | null>;
  modifyDamage: Event<{ prepared: PreparedAttack; total: number }, DamageRoll>;
  /** What a hit leads to. A reaction puts its offer in front of it. */
  onHit: Event<{ prepared: PreparedAttack; hit: Hit }, SagaOutcome>;
  /** The same for one of those in an area. */
  onAreaHit: Event<{ caught: Caught; harmed: boolean }, Sequel>;
  /** What a hit does to its target: by default, it deals damage. */
  hitEffect: Event<{ hit: Hit; attacker: SagaActor; target: SagaActor }, SagaOutcome>;

  /** What follows a weapon's damage roll: by default, the damage is applied. */
  beforeDamage: Event<{ target: Ref; blow: IncomingDamage; unaware: boolean }, Sequel>;
  /** What happens in place of damage that is about to be applied. */
  insteadOfDamage: Event<{ target: SagaActor; blow: IncomingDamage }, SagaOutcome | null>;
  insteadOfFalling: Event<{ target: SagaActor }, SagaOutcome | null>;

  /** For a timed effect that hangs on something besides time: whether that is gone. */
  lapseTest: Event<{ effect: TimedEffect }, ((bearer: SagaActor) => boolean) | null>;
}

const EVENTS = new Events<Lists, Values>();
export const defineFeature = EVENTS.defineFeature;
export const collect = EVENTS.collect;
export const amend = EVENTS.amend;

/** A step's outcome, with whatever its change sets off. `world` is as the step found it. */
export function withChangeAnswered(outcome: SagaOutcome, world: SagaWorld): SagaOutcome {
  const { patch } = outcome;
  if (!patch) return outcome;
  const before = world.actor(patch.actor);
  const context = { before, after: { ...before.system, ...patch.system }, patch, world };
  return precededBy(collect("onChange", context), outcome);
}
