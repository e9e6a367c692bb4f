import type { TurnRules } from "../../core/steps.ts";
import { rollInitiativeDie } from "../checks/initiative.ts";
import { isOut } from "../creature.ts";
import { hazardsDue } from "../hazards/run.ts";
import type { Saga } from "../types.ts";
import { controlLost } from "../vehicles/control.ts";
import { sweeps } from "./sweep.ts";

export const SAGA_TURNS: TurnRules<Saga> = {
  initiative: ({ stats: { skills } }) => ({
    bonus: skills.initiative,
    tieBreak: skills.initiative.total,
  }),
  rollInitiative: rollInitiativeDie,
  canTakeTurn: ({ system, stats }) => stats.canAct && !isOut(system),
  boundary: (world, edge) => [
    ...sweeps(world, edge),
    ...(edge === "start" ? hazardsDue(world) : controlLost(world)),
  ],
};
