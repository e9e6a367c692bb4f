import { ActorModel } from "../data/actor-model.ts";
import { type RulesetModel, type RulesetTypes, type Ruleset } from "../rules/core/ruleset.ts";
import type { Ruler } from "./ruler.ts";
import { BladeActorSheet } from "./sheets/actor-sheet.ts";
import { BladeItemSheet } from "./sheets/item-sheet.ts";
import type { Tool } from "./sidebar.ts";

/** A ruleset with everything that Foundry needs to run it. */
export interface Game {
  ruleset: RulesetModel;
  /** Fetches the rest of its rules. */
  load: () => Promise<Ruleset>;
  actors: Record<string, { model: typeof ActorModel<RulesetTypes>; sheet: typeof BladeActorSheet }>;
  itemSheet: typeof BladeItemSheet;
  partials: string[];
  ruler: Ruler;
  /** Buttons of its own above the list of actors. */
  tools?: Tool[];
}
