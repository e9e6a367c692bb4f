import type { Action, ActorState, Outcome, World } from "../../core/ruleset.ts";
import type { Creature } from "./creature.ts";
import type { Stats } from "./derive/index.ts";
import type { SagaItem } from "./items.ts";
import type { SagaSettings } from "./settings.ts";

export interface Saga {
  source: Creature;
  item: SagaItem;
  stats: Stats;
  settings: SagaSettings;
}

export type SagaAction = Action<Saga>;
export type SagaActor = ActorState<Saga>;
export type SagaOutcome = Outcome<Saga>;
export type SagaWorld = World<Saga>;
