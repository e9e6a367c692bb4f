import { D6_PARTIALS, D6Sheet } from "./apps/d6/character-sheet.ts";
import { D6ItemSheet } from "./apps/d6/item-sheet.ts";
import type { Game } from "./apps/game.ts";
import { FantasyCharacterSheet, FantasyNpcSheet } from "./apps/saga-fantasy/creature-sheet.ts";
import { FantasyItemSheet } from "./apps/saga-fantasy/item-sheet.ts";
import { SAGA_PARTIALS, SagaCharacterSheet, SagaNpcSheet } from "./apps/saga/creature-sheet.ts";
import { SagaItemSheet } from "./apps/saga/item-sheet.ts";
import { SagaObjectSheet } from "./apps/saga/object-sheet.ts";
import { SagaVehicleSheet } from "./apps/saga/vehicle-sheet.ts";
import { SW5E_GAME } from "./apps/sw5e/game.ts";
import { SWURPG_GAME } from "./apps/swurpg/game.ts";
import { CharacterModel } from "./data/d6/character-model.ts";
import { FantasyModel, FantasyNpcModel } from "./data/saga-fantasy/fantasy-model.ts";
import { CreatureModel, ObjectModel, VehicleModel } from "./data/saga/creature-model.ts";
import { rulingsFor } from "./data/settings.ts";
import { d6Model } from "./rules/d6/model.ts";
import { sagaFantasyModel } from "./rules/saga-fantasy/model.ts";
import { sagaModel } from "./rules/saga/model.ts";

const METRIC_SQUARE = { distance: 1.5, units: "m" };

/** Every game that the system runs. A new world plays the first. */
export const GAMES: Game[] = [
  {
    ruleset: sagaModel,
    load: async () => (await import("./rules/saga/index.ts")).saga,
    actors: {
      character: { model: CreatureModel, sheet: SagaCharacterSheet },
      npc: { model: CreatureModel, sheet: SagaNpcSheet },
      object: { model: ObjectModel, sheet: SagaObjectSheet },
      vehicle: { model: VehicleModel, sheet: SagaVehicleSheet },
    },
    itemSheet: SagaItemSheet,
    partials: SAGA_PARTIALS,
    tools: [
      {
        id: "import",
        label: "SAGA.Import.tool",
        icon: "fa-file-import",
        open: async () => (await import("./apps/saga/importing/window.ts")).openImporter(),
      },
    ],
    ruler: { square: METRIC_SQUARE, diagonals: () => rulingsFor(sagaModel).diagonals },
  },
  {
    ruleset: sagaFantasyModel,
    load: async () => (await import("./rules/saga-fantasy/index.ts")).sagaFantasy,
    actors: {
      fantasyCharacter: { model: FantasyModel, sheet: FantasyCharacterSheet },
      fantasyNpc: { model: FantasyNpcModel, sheet: FantasyNpcSheet },
    },
    itemSheet: FantasyItemSheet,
    partials: [],
    ruler: { square: METRIC_SQUARE, diagonals: () => rulingsFor(sagaFantasyModel).diagonals },
  },
  SW5E_GAME,
  SWURPG_GAME,
  {
    ruleset: d6Model,
    load: async () => (await import("./rules/d6/index.ts")).d6,
    actors: {
      d6Character: { model: CharacterModel, sheet: D6Sheet },
      d6Npc: { model: CharacterModel, sheet: D6Sheet },
    },
    itemSheet: D6ItemSheet,
    partials: D6_PARTIALS,
    ruler: { square: METRIC_SQUARE, diagonals: () => "exact" },
  },
];
