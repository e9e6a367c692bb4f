import type { Handler } from "../handler.ts";
import type { Activation } from "../schema.ts";
import { unbalanceOpponent } from "./brawler.ts";
import { battleAnalysis, drawFire, harmsWay } from "./commando.ts";
import { equilibrium, forceFocus, gaugePotential, telekineticSavant } from "./force-talents.ts";
import { adeptNegotiator, demandSurrender, skilledAdvisor } from "./influence.ts";
import { bolsterAlly, inspireHaste } from "./inspiration.ts";
import { battleMeditation, forceHaze, lightsaberDefense } from "./jedi.ts";
import { bornLeader, coordinate, rally, trust } from "./leadership.ts";
import { familiarFoe, shareTalent, temptation } from "./prestige.ts";
import { serenity } from "./serenity.ts";
import { bellow, rage } from "./species.ts";
import { attuneArmor, flight, linkedDefense } from "./traditions.ts";

export const HANDLING: Record<Activation["handler"], Handler> = {
  none: () => ({}),
  adeptNegotiator,
  attuneArmor,
  battleAnalysis,
  battleMeditation,
  bellow,
  bolsterAlly,
  bornLeader,
  coordinate,
  demandSurrender,
  drawFire,
  equilibrium,
  familiarFoe,
  flight,
  forceHaze,
  gaugePotential,
  harmsWay,
  inspireHaste,
  lightsaberDefense,
  linkedDefense,
  rage,
  rally,
  regainPower: forceFocus,
  regainTelekinetic: telekineticSavant,
  serenity,
  shareTalent,
  skilledAdvisor,
  temptation,
  trust,
  unbalance: unbalanceOpponent,
};
