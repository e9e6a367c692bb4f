import { ActionForm } from "../core/action-form.ts";
import type { Dice, Rolling } from "../core/dice.ts";
import type { Intent, Ref } from "../core/intent.ts";
import type { Modifier } from "../core/modifiers.ts";
import { boolean } from "../core/schema.ts";
import type { Step } from "../core/steps.ts";
import type { Text } from "../core/text.ts";
import type { GridPolicy } from "../grid/types.ts";
import type { Paying } from "./budget.ts";
import type { ConditionRule } from "./conditions.ts";
import type { Influence } from "./d20.ts";
import type { Grip } from "./derive/attacks.ts";
import type { Held } from "./held.ts";
import type { Weapon } from "./items.ts";
import type { Aim } from "./prepare-attack.ts";
import type { Hit } from "./steps/parts.ts";
import type { Miss } from "./steps/strike.ts";
import type { Ability, Cost, Terms } from "./terms.ts";
import type { FifthActor, FifthOutcome, FifthWorld } from "./types.ts";

/** Cover as a game grades it. */
export interface Cover {
  /** To Armor Class and Dexterity saves. */
  bonus: number;
  total: boolean;
  /** What to say of it on the card. */
  note: Text | null;
  /** The creature that gives it, if one does. */
  by: Ref | null;
}

/** What the map finds between an effect's origin and its target. */
export interface Screens {
  target: FifthActor;
  /** There is no line of effect at all. */
  total: boolean;
  /** One for each corner that the attacker may choose. */
  views: { walled: number; low: boolean; creatures: FifthActor[] }[];
}

/** Damage of one type on its way to hit points. */
export interface Reckoning {
  amount: number;
  resistant: boolean;
  vulnerable: boolean;
}

/** A procedure that only one game has. Its step holds an intent, which it reads when it runs. */
export type Special = (intent: Intent, world: FifthWorld) => Rolling<FifthOutcome>;

/** Where the sheets of SW5e and SWURPG differ. It rides on the settings, but no user sets it. */
export interface EditionModel {
  terms: Terms;
  conditions: Record<string, ConditionRule>;
  initiativeAddsProficiency: boolean;
  /** What worn armor adds to 10. */
  armorBonus: (printed: number) => number;
  addsAbilityToDamage: (weapon: Weapon, melee: boolean) => boolean;
  /** The abilities that it may attack with, of which the best is taken. */
  attackAbilities: (weapon: Weapon, melee: boolean) => [Ability, ...Ability[]];
  /** The abilities that Force powers may be cast with, of which the best is taken. */
  forceAbilities: [Ability, ...Ability[]];
  /** The points that a power costs at this level, unless it says otherwise. */
  pointsFor: (level: number) => number;
  throwingRange: (strengthModifier: number) => number;
  /** What a medpac with no formula of its own heals. */
  medpac: (patient: FifthActor) => { dice: Dice[]; bonus: Modifier; least: number };
}

/** Where the games differ in play too. This loads with their actions. */
export interface Edition extends EditionModel {
  specials: Record<string, Special>;

  // The turn
  /** When being surprised ends. */
  surprise: (actor: Ref) => Partial<Held>;
  /** What drawing or stowing a weapon takes. */
  handling: Cost;
  /** Why this may not be spent now, beyond there being none left. It may add to the costs. */
  order: (paying: Paying) => { violations: Text[]; costs?: Cost[] };
  /** The most feet that it may still move in this turn, whatever its speed. */
  movementCap: (actorState: FifthActor, world: FifthWorld) => number;
  turnStarts: (actorState: FifthActor, world: FifthWorld) => Step[];

  // Space
  creaturesHinder: boolean;
  squeezing: boolean;
  /** The cost of a foot that would cost `usual`, for someone who drags another along. */
  dragging: (usual: number) => number;
  dragsFreely: (sizesSmaller: number, dragged: FifthActor) => boolean;
  coneWidth: (row: number) => number;
  readCover: (form: ActionForm, screens: Screens) => Cover;

  // Attacks
  /** The other ways to use a weapon, which the dialog offers. */
  readGrip: (form: ActionForm, weapon: Weapon) => Partial<Grip>;
  /** What distance and the like do to an attack. */
  adjustAttack: (aim: Aim) => { influences: Influence[]; violations: Text[] };
  /** The steps that follow a hit. */
  onHit: (hit: Hit, world: FifthWorld) => Step[];
  /** What may yet come of a miss. */
  onMiss: (miss: Miss, world: FifthWorld) => FifthOutcome;
  /** What a grapple or a shove costs, and what else it needs. */
  contest: {
    cost: Cost;
    violations: (
      actor: FifthActor,
      target: FifthActor,
      grapples: boolean,
      world: FifthWorld,
    ) => Text[];
  };
  /** Whether foes roll Perception against a hider, or use their passive scores. */
  opposedHiding: boolean;
  hiddenCanBeTargeted: boolean;

  // Harm
  resist: (reckoning: Reckoning) => number;
  /** The type of damage that nothing prevents. */
  unstoppable: string | null;
  massiveDamage: boolean;
  canKnockOut: (weapon: Weapon, melee: boolean) => boolean;
  /** Whether a natural 1 or 20 is special on a death save. */
  dramaticDeathSaves: boolean;
  firstAid: (patient: FifthActor) => { skill: string; difficulty: number };
  /** The hours until someone stable regains a hit point. Blank for never. */
  hoursToRecover: string;

  /** What follows from something that has just happened to someone. */
  react: (event: Happening, actorState: FifthActor, world: FifthWorld) => Step[];
}

export type Happening =
  { kind: "gained"; condition: string } | { kind: "pushed" } | { kind: "harmed"; by: Ref };

export const BOOKKEEPING = {
  countActions: boolean(true),
  countMovement: boolean(true),
  offerOpportunities: boolean(true),
  coverByHand: boolean(),
};

export type FifthSettings<Of = Edition> = {
  [Name in keyof typeof BOOKKEEPING]: boolean;
} & GridPolicy & {
    countAmmunition: boolean;
    edition: Of;
  };

/** How many sizes larger the one is than the other. */
export function sizesAbove(one: FifthActor, other: FifthActor, { settings }: FifthWorld): number {
  const { values } = settings.edition.terms.sizes;
  return values.indexOf(one.system.size) - values.indexOf(other.system.size);
}
