import type { Action, ActorState, Outcome, World } from "../core/ruleset.ts";
import type { Character } from "./character.ts";
import type { Stats } from "./derive.ts";
import type { D6Item } from "./items.ts";
import type { D6Settings } from "./settings.ts";

export interface D6 {
  source: Character;
  item: D6Item;
  stats: Stats;
  settings: D6Settings;
}

export type D6Action = Action<D6>;
export type D6Actor = ActorState<D6>;
export type D6Outcome = Outcome<D6>;
export type D6World = World<D6>;
