import type { OnMap } from "../core/on-map.ts";
import type { Action, ActorState, Outcome, World } from "../core/ruleset.ts";
import type { Creature } from "./creature.ts";
import type { Stats } from "./derive/index.ts";
import type { EditionModel, FifthSettings } from "./edition.ts";
import type { FifthItem } from "./items.ts";

/** What SW5e and SWURPG both work with. */
export interface Fifth {
  source: Creature;
  item: FifthItem;
  stats: Stats;
  settings: FifthSettings;
}

/** The same, as far as preparing a document needs it. */
export interface FifthModelTypes extends Omit<Fifth, "settings"> {
  settings: FifthSettings<EditionModel>;
}

export type FifthAction = Action<Fifth>;
export type FifthActor = ActorState<FifthModelTypes>;
export type FifthOutcome = Outcome<Fifth>;
export type FifthWorld = World<Fifth>;
export type Placed = OnMap<Fifth>;
