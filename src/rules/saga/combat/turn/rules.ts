import type { TurnRules } from "../../../core/turn-rules.ts";
import { isOut } from "../../model/creature.ts";
import type { Saga } from "../../model/types.ts";
import { collect } from "../events.ts";
import { rollInitiativeDie } from "../rolls/initiative.ts";
import { sweeps } from "./expire.ts";

export const SAGA_TURNS: TurnRules<Saga> = {
  initiative: ({ stats: { skills } }) => ({
    bonus: skills.initiative,
    tieBreak: skills.initiative.total,
  }),
  rollInitiative: rollInitiativeDie,
  canTakeTurn: ({ system, stats }) => stats.canAct && !isOut(system),
  boundary: (world, edge) => [
    ...sweeps(world, edge),
    ...collect(edge === "start" ? "onTurnStart" : "onTurnEnd", { world }),
  ],
};
