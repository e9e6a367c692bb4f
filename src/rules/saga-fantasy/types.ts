import type { Action, ActorState, Outcome, World } from "../core/ruleset.ts";
import type { FantasyCreature } from "./creature.ts";
import type { FantasyStats } from "./derive.ts";
import type { FantasyItem } from "./items.ts";
import type { FantasySettings } from "./settings.ts";

export interface Fantasy {
  source: FantasyCreature;
  item: FantasyItem;
  stats: FantasyStats;
  settings: FantasySettings;
}

export type FantasyAction = Action<Fantasy>;
export type FantasyActor = ActorState<Fantasy>;
export type FantasyOutcome = Outcome<Fantasy>;
export type FantasyWorld = World<Fantasy>;
