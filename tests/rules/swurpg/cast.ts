import { swurpg } from "../../../src/rules/swurpg/index.ts";
import { gameOf } from "../fifth/game.ts";
import { said } from "../support/texts.ts";

export * from "../fifth/game.ts";
export const { armor, blade, bout, duel, gear, pistol, power, scene, trait } = gameOf(swurpg);

export const medpac = (more) => gear({ id: "medpac", kind: "medpac", ...more });

export const MOVED_ON = [said("movesAfterAction", { name: "H" })];
