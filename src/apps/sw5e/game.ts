import { sw5eModel } from "../../rules/sw5e/model.ts";
import { TERMS } from "../../rules/sw5e/terms.ts";
import { fifthGame } from "../fifth/game.ts";
import type { Game } from "../game.ts";

const UNUSED_FIELDS = ["mobile", "fear"];

export const SW5E_GAME: Game = {
  ...fifthGame(sw5eModel, TERMS, UNUSED_FIELDS),
  load: async () => (await import("../../rules/sw5e/index.ts")).sw5e,
};
