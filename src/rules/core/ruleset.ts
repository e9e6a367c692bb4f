import type * as v from "valibot";
import type { Vision } from "../grid/concealment.ts";
import type { Ground, Point, Space } from "../grid/types.ts";
import type { ActionForm } from "./action-form.ts";
import type { BonusKeys } from "./bonuses.ts";
import type { CrewLinks } from "./crew-links.ts";
import type { Encounter, EncounterPatch } from "./encounter.ts";
import type { Choices, Intent, Ref, Target } from "./intent.ts";
import type { CardButton, Line, Verdict } from "./lines.ts";
import type { PartyRules } from "./party/rules.ts";
import type { Spot } from "./place.ts";
import type { Field } from "./schema.ts";
import type { ReadyStep, Step } from "./steps.ts";
import type { Text } from "./text.ts";

/** An item that an actor has. */
export interface ItemState<Type extends string = string, System extends object = object> {
  id: string;
  name: string;
  img: string;
  type: Type;
  system: System;
  /** What Foundry and modules keep on it, such as flags. The rules only carry it along. */
  extras?: Record<string, unknown> | undefined;
}

/** The types that a ruleset works with. Shared code knows no more about them than this. */
export interface RulesetTypes {
  /** What is stored on an actor. */
  source: object;
  item: ItemState;
  /** What `derive` makes of it. */
  stats: object;
  settings: object;
}

/** An actor as the rules see it: plain values, never changed in place. */
export interface ActorState<T extends RulesetTypes = RulesetTypes> {
  ref: Ref;
  name: string;
  img: string;
  /** A player's kind of character, not an NPC. */
  hero: boolean;
  side: "friendly" | "hostile" | "neutral";
  /** Players must not learn that it is there. Its name is then marked: see `secrets.ts`. */
  hidden: boolean;
  /** The ids of those who play it, with spaces between. Blank or missing for the GM's. */
  player?: string;
  /** Null unless its token is on the map that the rules are reading. */
  space: Space | null;
  /** That space is its carrier's, so it is in nobody's way. */
  carried?: boolean;
  /** It is on another level of the scene, so it counts on the map only if it is targeted. */
  offLevel?: boolean;
  system: T["source"];
  items: T["item"][];
  stats: T["stats"];
}

export interface World<T extends RulesetTypes = RulesetTypes> {
  settings: T["settings"];
  encounter: Encounter | null;
  /** The walls and terrain. Null unless the scene has a square grid that is meant to be counted. */
  ground: Ground | null;
  /** On a hex or gridless scene, the one thing it can tell: how many squares apart two actors are. */
  measure: ((a: Ref, b: Ref) => number | null) | null;
  /** It never changes, so a rule may keep what it has worked out from it. */
  isFrozen?: boolean;
  /** Everyone who is about: in the tracker, on the scene, or among the heroes. */
  roster(): Ref[];
  has(ref: Ref): boolean;
  /** Throws a `UserError` if the actor is gone. */
  actor(ref: Ref): ActorState<T>;
}

/** New values for some of the top-level fields of one actor and its items. */
export interface Patch<T extends RulesetTypes = RulesetTypes> {
  actor: Ref;
  system?: Partial<T["source"]>;
  items?: { id: string; system: Partial<T["item"]["system"]> }[];
  moves?: { from: Spot; to: Spot };
  gains?: T["item"];
  /** The id of an item that it no longer has. */
  loses?: string;
}

/** Steps that go their own way, with a section of the card to themselves. */
export interface Branch {
  about: Ref | null;
  steps: Step[];
}

/** Someone else's decision. The first option takes the offer up and the last declines it. */
export interface Offer {
  /** One of the ruleset's `offers`. */
  kind: string;
  to: Ref;
  prompt: Text;
  /** Any number of those marked `tick` can be taken together. An id holds no comma. */
  options: { id: string; label: Text; steps: Step[]; tick?: boolean }[];
}

/** What follows a step, in this order. Each part waits until those before it are complete. */
export interface Sequel {
  offer?: Offer | undefined;
  branches?: Branch[] | undefined;
  next?: Step[] | undefined;
}

export interface Outcome<T extends RulesetTypes = RulesetTypes> extends Sequel {
  lines?: Line[];
  /** The headline of the section. A later one replaces it. */
  verdict?: Verdict;
  buttons?: CardButton[];
  patch?: Patch<T>;
  encounter?: EncounterPatch;
  /** Damage that has got past whatever protects its victim. It waits for any answer that they owe. */
  dealt?: { to: Ref; amount: number };
  /** The squares where an area has landed, for everyone to see. */
  area?: Point[] | undefined;
  /** The steps that were to come after this one are dropped. */
  halts?: boolean;
  /** It rolls no dice, but stands as a roll does when an earlier card is undone or corrected. */
  stands?: boolean;
}

/** Why the rules would not allow an action. With `futile`, it could achieve nothing, and is always refused. */
export interface Violation extends Text {
  futile?: boolean;
}

/** Why an open offer no longer applies. If it `declines`, its last option is taken, and otherwise none. */
export interface Lapse {
  why: Text;
  declines: boolean;
}

export interface Area {
  /** What to tell the user, if it is a place to go to and catches nobody. */
  hint?: Text;
  /** The point that is meant by a pointer here, and the squares and actors it would catch. */
  at(pointer: Point): { point: Point; squares: Point[]; caught: ActorState[] };
}

/** An intent, read against the world: what the dialog shows, and how the action begins. */
export interface Plan<T extends RulesetTypes = RulesetTypes> {
  title: Text;
  img?: string;
  /** It is about the fight as a whole, not about its actor. */
  impersonal?: boolean;
  /** A few words under the title, such as the weapon's mode. */
  tags?: Text[];
  /** The translation key of the dialog's button, if the action is no roll though it shows one. */
  submit?: string;
  form: ActionForm;
  /** The targets as the action takes them, if not as given: one for each roll, say. */
  aims?: Target[];
  /** What is done to each target, where that differs between them. */
  captions?: Text[];
  /** One for each target. */
  targets?: ActionForm[];
  /** A setting decides whether these ask, block or only warn. */
  violations?: Violation[];
  /** For an action that is aimed at a point of the map, which goes in the choice `point`. */
  area?: Area | undefined;
  /** What the user has yet to supply, such as a target, before it can begin at all. */
  missing?: Text | undefined;
  /** Others whom the user must own as well as the actor, and what to tell one who does not. */
  consent?: { of: Ref; otherwise: Text }[];
  /** Whom the user must own in place of the actor, who only lends the card a name. */
  onBehalfOf?: Ref;
  /** It would change nothing and say nothing, so one that nobody clicked for needs no card. */
  idle?: boolean;
  /** Of a drag: one move, two, or more than there is left unless the actor dashes first. */
  pace?: "single" | "double" | "needsDash" | undefined;
  /** There is more than one thing that the user could mean, so the dialog should ask. */
  ambiguous?: boolean;
  opening: Outcome<T>;
  /** For an action that is only declared now: the steps that it will come to for one target, for the odds. */
  rehearsal?: (target: Ref) => Step[];
}

/** All that there is to an action but its plan. */
export interface ActionTraits<T extends RulesetTypes = RulesetTypes> {
  /** The Font Awesome class of its button. */
  icon?: string | undefined;
  /** Who has its button, if not everyone. */
  shown?(actor: ActorState<T>, world: World<T>): boolean;
  /** Its buttons, if there are several or they have names of their own: one for each weapon, say. */
  buttons?(
    actor: ActorState<T>,
    world: World<T>,
  ): Partial<Omit<ActionButton, "action" | "place">>[];
  /** Whether it is aimed at the user's targets. */
  targeted?: boolean;
  /** Whether it means nothing until the user has filled in the dialog. */
  asks?: boolean;
  /** Whether it runs the tracker. Such actions are applied whatever the level of automation. */
  keepsTime?: boolean;
  /** Who may take it, if not simply the actor's owner. */
  reserved?: "gm" | "ownerOfTargets";
}

export interface Action<T extends RulesetTypes = RulesetTypes> extends ActionTraits<T> {
  plan(intent: Intent, world: World<T>): Plan<T>;
}

/** The actions that run the tracker. */
export type TrackerActionId =
  | "rollInitiative"
  | "group"
  | "startCombat"
  | "endTurn"
  | "nextTurn"
  | "nextRound"
  | "previousTurn"
  | "beginTurn";

/** The actions that shared code asks every ruleset for. */
export interface RequiredActions<T extends RulesetTypes> extends Record<
  TrackerActionId,
  Action<T>
> {
  /** Using a weapon. */
  attack: Action<T>;
  /** For a token that is dragged in a fight, with the choices `path` and `movement`. */
  move: Action<T>;
  /** Using one of `conditions`. */
  setCondition: Action<T>;
  endEncounter: Action<T>;
  /** Using the ref of someone who has been deleted. */
  creatureGone: Action<T>;
}

/** A way for a user to start an action. */
export interface ActionButton {
  action: string;
  using: string;
  label: Text;
  /** A Font Awesome class, or for a weapon its picture. */
  icon: string;
  img?: string;
  /** A heading of the sheet's action list, or else the token's HUD or its row in the tracker. */
  place: { heading: string } | "hud" | "tracker";
}

/** What the tracker shows of someone. */
export interface TrackerRow {
  /** The actions of a turn, and whether each is still there to take. */
  budget: { label: Text; short: Text; left: boolean }[];
  notes: Text[];
  /** What sets its place in the order, where the number in the tracker means nothing by itself. */
  place?: { label: Text; value: Text };
}

/** What the tracker says above its rows, in a game whose rounds are more than a list of turns. */
export interface TrackerHeader {
  heading: Text;
  /** Each is shown to those who may take its action for its actor. */
  buttons: { actor: Ref; action: string; using: string; label: Text; dialog?: boolean }[];
}

export interface OfferKind {
  /** The translation key of its name. */
  name: string;
  /** What it comes to if nobody answers, until the GM says otherwise. */
  fallback: "always" | "never";
  /** It only asks for a roll that nobody would pass up, so the odds take it and do not decline it. */
  formality?: boolean;
  /** It has no bearing on a fight, so damage to whoever has it need not wait for the answer. */
  aside?: boolean;
}

/** Something that an attack can do to its target, whose chance the odds give. */
export interface Consequence<T extends RulesetTypes = RulesetTypes> {
  /** A translation key. */
  label: string;
  befell(before: ActorState<T>, after: ActorState<T>): boolean;
}

export interface Condition {
  id: string;
  label: string;
  icon: string;
  /** Whether the token's status menu can switch it, through the `setCondition` action. */
  switchable: boolean;
}

/** A world setting, named and explained under the key `label`. */
export interface Setting {
  id: string;
  label: string;
  field: Field<boolean | string>;
}

/**
 * What Foundry needs of a game to prepare its documents, and so what loads at start-up.
 *
 * The functions are methods so that any ruleset is a plain one to shared code, which only ever
 * hands it values that its own schemas have parsed.
 */
export interface RulesetModel<T extends RulesetTypes = RulesetTypes> {
  id: string;
  actorTypes: Record<string, { schema: Field<T["source"]>; hero: boolean; inanimate?: boolean }>;
  itemTypes: Record<string, Field<T["item"]["system"]>>;
  settings: Setting[];
  settingsSchema: v.GenericSchema<unknown, T["settings"]>;
  itemSchema: v.GenericSchema<unknown, T["item"]>;
  conditions: Condition[];
  /** The `{value, max}` fields that a token's bars can show. A game that has any has the action `changePool`. */
  pools: string[];
  roundSeconds: number;
  bonusKeys: BonusKeys;
  derive(source: T["source"], items: T["item"][], settings: T["settings"]): T["stats"];
  /** For a game in which one actor can carry others. */
  carrying?: CrewLinks<T>;
  /** The stored data with the maximums of its pools as derived, in a game that derives any. */
  withMaximums?(source: T["source"], stats: T["stats"]): T["source"];
  /** Why an actor's items must not be changed in this way by hand, if they must not. */
  refusalOfItems?(source: T["source"], before: T["item"][], after: T["item"][]): Text | null;
  /** What `@` can name in a formula, besides the stored data. */
  rollData(stats: T["stats"], source: T["source"]): object;
  visionOf(stats: T["stats"], source: T["source"]): Vision;
  conditionsOf(actor: ActorState<T>): string[];
  /** The side of the actor's token, in squares. */
  space(source: T["source"]): number;
  /** The number that breaks ties of initiative, in a game that has one. */
  initiativeModifier?(stats: T["stats"], source: T["source"]): number;
}

/** Everything that shared code knows about a game. It loads when a world first needs it. */
export interface Ruleset<T extends RulesetTypes = RulesetTypes> extends RulesetModel<T> {
  actions: RequiredActions<T> & Record<string, Action<T>>;
  /** Among `actions` must be those that `partyActions` makes of this. */
  party: PartyRules<T>;
  /** The translation keys under which its choices have their names. */
  choiceNames: string[];
  offers: Record<string, OfferKind>;
  consequences: Consequence<T>[];
  /** The fields that say how an actor is doing, and not how it is built. A card keeps them as they were. */
  stateFields: string[];
  /** It makes no difference who is aware when a fight begins, so the tracker does not ask. */
  lacksSurprise?: boolean;
  /** An item's data as edited in its form, with whatever follows from the edit. */
  afterItemEdit?(before: object, after: unknown): unknown;
  readStep(step: Step): ReadyStep<T>;
  /** For an item that is not kept, but happens to whomever it is dropped on: the action that it is. */
  onDrop?(item: T["item"]): { action: string; choices: Choices } | null;
  /** Why an offer that was made a while ago no longer applies to `to`. Null if it still does. */
  lapseOf(offer: Offer, to: ActorState<T>, world: World<T>): Lapse | null;
  /** The action that using an item is, as from the hotbar. Null if it has none. */
  usageOf(item: T["item"]): { action: string; using: string } | null;
  /** Whether play could have led to this state. Undo never leaves one that it could not. */
  isReachable(source: T["source"]): boolean;
  buttons(actor: ActorState<T>, world: World<T>): ActionButton[];
  trackerRow(actor: ActorState<T>, world: World<T>): TrackerRow;
  trackerHeader?(world: World<T>): TrackerHeader;
  /** Whether it is out of the fight for good, so that the tracker passes it over. */
  isDefeated(actor: ActorState<T>): boolean;
}
