import { sw5e } from "../../../src/rules/sw5e/index.ts";
import { gameOf } from "../fifth/game.ts";

export * from "../fifth/game.ts";
export const { armor, blade, bout, duel, gear, pistol, power, scene, trait } = gameOf(sw5e);
