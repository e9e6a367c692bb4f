import { remember } from "./records.ts";

/** For each event, what its listeners are told and what they answer. */
export type EventTypes<Events> = Record<keyof Events, { context: object; answer: unknown }>;

/** A listener of the first kind adds to a list. One of the second is given a value, and may replace it. */
export type Listeners<Lists extends EventTypes<Lists>, Values extends EventTypes<Values>> = Partial<
  ListListeners<Lists> & ValueListeners<Values>
>;

type ListListeners<Lists extends EventTypes<Lists>> = {
  [Name in keyof Lists]: (context: Lists[Name]["context"]) => readonly Lists[Name]["answer"][];
};

type ValueListeners<Values extends EventTypes<Values>> = {
  [Name in keyof Values]: (
    context: Values[Name]["context"],
    value: Values[Name]["answer"],
  ) => Values[Name]["answer"];
};

interface Feature<Lists extends EventTypes<Lists>, Values extends EventTypes<Values>> {
  id: string;
  priority: number;
  lists: Partial<ListListeners<Lists>>;
  values: Partial<ValueListeners<Values>>;
}

/**
 * How a game's procedures reach the features that they know nothing of. Listeners are pure, so replay,
 * undo and the odds need not know of them. They run by priority and then by id, never in load order.
 */
export class Events<Lists extends EventTypes<Lists>, Values extends EventTypes<Values>> {
  /** For each event, the features that listen to it, in order. */
  readonly #listening = new Map<PropertyKey, Feature<Lists, Values>[]>();
  readonly #ids = new Set<string>();

  /** A lower priority runs earlier. */
  readonly defineFeature = (
    id: string,
    listeners: Listeners<Lists, Values>,
    priority = 0,
  ): void => {
    if (this.#ids.has(id)) throw new Error(`The feature "${id}" is defined twice.`);
    this.#ids.add(id);
    for (const name of Object.keys(listeners)) {
      const features = remember(this.#listening, name, () => []);
      features.push({ id, priority, lists: listeners, values: listeners });
      features.sort((a, b) => a.priority - b.priority || (a.id < b.id ? -1 : 1));
    }
  };

  /** All that the listeners add. */
  readonly collect = <Name extends keyof Lists>(
    name: Name,
    context: Lists[Name]["context"],
  ): Lists[Name]["answer"][] =>
    (this.#listening.get(name) ?? []).flatMap(({ lists }) => lists[name]?.(context) ?? []);

  /** The value, once each listener in turn has had the chance to change it. */
  readonly amend = <Name extends keyof Values>(
    name: Name,
    context: Values[Name]["context"],
    value: Values[Name]["answer"],
  ): Values[Name]["answer"] =>
    (this.#listening.get(name) ?? []).reduce((soFar, { values }) => {
      const listener = values[name];
      return listener ? listener(context, soFar) : soFar;
    }, value);
}
