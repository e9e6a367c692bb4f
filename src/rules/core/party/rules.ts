import * as v from "valibot";
import { ActionForm, labelled } from "../action-form.ts";
import type { Choices, Ref } from "../intent.ts";
import type { ActorState, RulesetTypes, World } from "../ruleset.ts";
import { boolean, group, integer, type Options, type Stored } from "../schema.ts";
import type { Step } from "../steps.ts";
import type { Text } from "../text.ts";

const FORTUNE = 999_999_999;

/** What every ruleset's actors store for the party's sake. */
export const PURSE_FIELDS = {
  experience: integer(0, 0, FORTUNE),
  credits: integer(0, 0, FORTUNE),
  /** Of a foe: the heroes have had their experience for it. */
  rewarded: boolean(),
};
export const AMOUNT_LIMITS: [number, number] = [0, FORTUNE];

const purseSchema = group(PURSE_FIELDS);
export type Purse = Stored<typeof purseSchema>;

export function purseOf(source: object): Purse {
  return v.parse(purseSchema, source);
}

export interface PartyTypes extends RulesetTypes {
  source: Purse;
}

/** A number, or a word, on someone's row of the party panel. */
export interface Figure {
  label: Text;
  value: Text | number;
}

/** One of a ruleset's actions, which the GM can have everyone take. */
export interface Call {
  action: string;
  using: string;
  label: Text;
  choices?: Choices;
}

/** What an opponent is, to find it by. */
export interface Rating {
  /** A translation key. */
  kind: string;
  /** Null in a game that has no such thing. */
  challenge: number | null;
}

export interface EncounterRating {
  level: number;
  partyLevel: number;
  difficulty: Text;
}

/** How a game weighs its foes against its heroes. */
export interface Challenges<T extends RulesetTypes> {
  levelOf(hero: ActorState<T>): number;
  /** What one hero would get for a foe, if they had overcome it alone. */
  experienceFor(challenge: number, heroLevel: number): number;
  /** The level that this much experience makes up. */
  levelAt(experience: number): number;
  rateEncounter(challenges: number[], heroLevels: number[]): EncounterRating;
  creditsFor(encounterLevel: number): number;
}

/** What the party's actions and windows need to know of a game. */
export interface PartyRules<T extends RulesetTypes = RulesetTypes> {
  /** Translation keys for what it calls `experience` and `credits`. */
  words: { experience: string; credits: string };
  glance(actorState: ActorState<T>): Figure[];
  checks(): Call[];
  rests(): Call[];
  rate(opponent: Pick<ActorState<T>, "system" | "stats">): Rating;
  challenges?: Challenges<T>;
  /** Beaten, and in no state to hold on to its things. */
  isOvercome(actorState: ActorState<T>): boolean;
  /** The item as it is in a new owner's pack. Null for one that cannot change hands, such as a feat or a claw. */
  stowed(item: T["item"], giver?: T["source"]): T["item"] | null;
  /** The hands that it takes up while it is equipped. */
  handsFor(item: T["item"], owner: T["source"]): number;
  /** Whether it is armor for the body, as a shield is not. */
  isSuit(item: T["item"]): boolean;
  formFor(choices: Choices): ActionForm;
  damageTypes?: Options<string>;
  /** Asks what kind of damage it is, and gives the steps by which someone takes so much of it. */
  readHarm(form: ActionForm, world: World<T>): (actor: Ref, amount: number) => Step[];
  mend(actor: Ref, amount: number, world: World<T>): Step[];
}

export function callsOf(action: string, names: Options<string>): Call[] {
  return labelled(names).map(({ value, label }) => ({ action, using: value, label }));
}

/** Whether it is a foe whom the heroes have beaten, by the rules or by the GM's mark in the tracker. */
export function isBeaten<T extends RulesetTypes>(
  rules: PartyRules<T>,
  actorState: ActorState<T>,
  { encounter }: World<T>,
): boolean {
  const marked =
    encounter?.seats.some(({ actor, defeated }) => defeated && actor === actorState.ref) ?? false;
  return !actorState.hero && !actorState.player && (marked || rules.isOvercome(actorState));
}
