import * as v from "valibot";
import { choice, flag, group, options } from "../core/schema.ts";
import { extinguishing } from "../fifth/actions/basic.ts";
import { buttonsFor, OUTSIDE_THE_TURN, type ActionList } from "../fifth/actions/buttons.ts";
import { usingOneOf } from "../fifth/actions/use.ts";
import { BOOKKEEPING } from "../fifth/edition.ts";
import { fifthRuleset } from "../fifth/ruleset.ts";
import { autofire } from "./autofire.ts";
import { stopBleeding } from "./care.ts";
import { CONDITIONS } from "./conditions.ts";
import { swurpgEdition } from "./edition.ts";
import { TERMS } from "./terms.ts";
import { aim, brace, disengageOrFlee } from "./turns.ts";

const RULINGS = {
  ...BOOKKEEPING,
  diagonals: choice(options("FIFTH.Diagonals", ["single", "alternate"])),
  fixedBleeding: flag(),
  stabilizeDc: choice(options("SWURPG.Difficulty", ["25", "20", "15", "10"])),
};

// prettier-ignore
const LIST: ActionList = {
  movement: ["move", "standUp", "dropProne", "aim", "brace"],
  action: [
    "multiattack", "autofire", "useTrait", "useForcePower", "useObject", "dash", "disengage",
    "dodge", "hide", "help", "search", "grapple", "shove", "trip", "escape", "treatInjury",
    "stabilize", "stopBleeding", "extinguish", "improvise",
  ],
  reaction: ["opportunityAttack"],
  free: ["draw", "stow", "letGo"],
  outside: OUTSIDE_THE_TURN,
};

const ICONS = {
  aim: "fa-crosshairs",
  brace: "fa-anchor",
  autofire: "fa-ellipsis",
  useTrait: "fa-star",
  useForcePower: "fa-hand-sparkles",
  useObject: "fa-bomb",
  treatInjury: "fa-briefcase-medical",
  stopBleeding: "fa-droplet-slash",
};

export const swurpg = fifthRuleset({
  terms: TERMS,
  conditions: CONDITIONS,
  rulings: RULINGS,
  settingsSchema: v.pipe(
    group(RULINGS),
    v.transform((chosen) => ({
      ...chosen,
      countAmmunition: false,
      edition: swurpgEdition(chosen),
    })),
  ),
  actions: {
    useTrait: usingOneOf("trait", "trait"),
    useForcePower: usingOneOf("power", "force"),
    useObject: usingOneOf("object", "grenade", "other"),
    treatInjury: usingOneOf("medpac", "medpac"),
    extinguish: extinguishing("burning"),
    disengage: disengageOrFlee,
    aim,
    brace,
    autofire,
    stopBleeding,
  },
  offers: { charm: "always" },
  buttons: (fighter) => buttonsFor(fighter, LIST, ICONS),
});
