import type * as v from "valibot";
import type { Rolling } from "./dice.ts";
import type { Intent, Ref } from "./intent.ts";
import type { CardButton, Line, Verdict } from "./lines.ts";
import type { Sum } from "./modifiers.ts";
import type { Panel } from "./panel.ts";
import type { Field } from "./schema.ts";
import type { Text } from "./text.ts";

/** An item that an actor has. */
export interface Owned<Type extends string = string, System extends object = object> {
  id: string;
  name: string;
  img: string;
  type: Type;
  system: System;
}

/** The types that a ruleset works with. Shared code knows no more about them than this. */
export interface RulesetTypes {
  /** What is stored on an actor. */
  source: object;
  item: Owned;
  /** What `derive` makes of it. */
  stats: object;
  step: { type: string };
  settings: object;
}

/** An actor as the rules see it: plain values, never changed in place. */
export interface Fighter<T extends RulesetTypes = RulesetTypes> {
  ref: Ref;
  name: string;
  img: string;
  system: T["source"];
  items: T["item"][];
  stats: T["stats"];
}

export interface World<T extends RulesetTypes = RulesetTypes> {
  settings: T["settings"];
  /** Throws a `Problem` if the actor is gone. */
  fighter(ref: Ref): Fighter<T>;
}

/** New values for some of the top-level fields of one actor and its items. */
export interface Patch<T extends RulesetTypes = RulesetTypes> {
  actor: Ref;
  system?: Partial<T["source"]>;
  items?: { id: string; system: Partial<T["item"]["system"]> }[];
}

/** Steps that go their own way, with a section of the card to themselves. */
export interface Branch<Step> {
  about: Ref | null;
  /** The place, among the intent's targets, of the one that this branch deals with. */
  target?: number | undefined;
  steps: Step[];
}

/** Someone else's decision. The first option takes the offer up and the last declines it. */
export interface Offer<Step> {
  /** One of the ruleset's `offers`. */
  kind: string;
  to: Ref;
  prompt: Text;
  options: { id: string; label: Text; steps: Step[] }[];
}

/** What follows a step, in this order. Each part waits until those before it are complete. */
export interface Sequel<Step> {
  offer?: Offer<Step> | undefined;
  branches?: Branch<Step>[] | undefined;
  next?: Step[] | undefined;
}

export interface Outcome<T extends RulesetTypes = RulesetTypes> extends Sequel<T["step"]> {
  lines?: Line[];
  /** The headline of the section. A later one replaces it. */
  verdict?: Verdict;
  buttons?: CardButton[];
  patch?: Patch<T>;
}

/** An intent, read against the world: what the dialog shows, and how the action begins. */
export interface Plan<T extends RulesetTypes = RulesetTypes> {
  title: Text;
  img?: string;
  /** A few words under the title, such as the weapon's mode. */
  tags?: Text[];
  panel: Panel;
  /** One for each of the intent's targets. */
  targets?: Panel[];
  /** Why the rules would not allow it. A setting decides whether these warn or block. */
  objections?: Text[];
  opening: Outcome<T>;
}

export interface Action<T extends RulesetTypes = RulesetTypes> {
  /** Whether it is aimed at the user's targets. */
  targeted?: boolean;
  /** Whether it means nothing until the user has filled in the dialog. */
  asks?: boolean;
  plan(intent: Intent, world: World<T>): Plan<T>;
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
 * Everything that shared code knows about a game.
 *
 * The functions are methods so that any ruleset is a plain `Ruleset` to shared code, which only
 * ever hands it values that its own schemas have parsed.
 */
export interface Ruleset<T extends RulesetTypes = RulesetTypes> {
  id: string;
  actorTypes: Record<string, { schema: Field<T["source"]>; hero: boolean }>;
  itemTypes: Record<string, Field<T["item"]["system"]>>;
  settings: Setting[];
  settingsSchema: v.GenericSchema<unknown, T["settings"]>;
  itemSchema: v.GenericSchema<unknown, T["item"]>;
  stepSchema: v.GenericSchema<unknown, T["step"]>;

  /**
   * Shared code asks every ruleset for `attack` (using a weapon), `setCondition` (using one of
   * `conditions`), `changePool` (using one of `pools`) and `endEncounter`.
   */
  actions: Record<string, Action<T>>;
  /** The kinds of offer that it makes, each with the translation key of its name. */
  offers: Record<string, string>;
  conditions: Condition[];
  /** The `{value, max}` fields that a token's bars can show. */
  pools: string[];

  derive(source: T["source"], items: T["item"][], settings: T["settings"]): T["stats"];
  run(step: T["step"], world: World<T>): Rolling<Outcome<T>>;
  conditionsOf(fighter: Fighter<T>): string[];
  /** Whether play could have led to this state. Undo never leaves one that it could not. */
  isReachable(source: T["source"]): boolean;
  /** The side of the actor's token, in squares. */
  space(source: T["source"]): number;
  /** The die and modifiers for a place in the order of turns, in a game that has one. */
  initiative?(stats: T["stats"]): { die: string; sum: Sum };
}
