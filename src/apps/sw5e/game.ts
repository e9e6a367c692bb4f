import { sw5e } from "../../rules/sw5e/index.ts";
import { TERMS } from "../../rules/sw5e/terms.ts";
import { fifthGame } from "../fifth/game.ts";

const UNUSED_FIELDS = ["mobile", "fear"];

export const SW5E_GAME = fifthGame(sw5e, TERMS, UNUSED_FIELDS);
