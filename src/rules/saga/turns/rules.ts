import type { TurnRules } from "../../core/steps.ts";
import { isOut } from "../creature.ts";
import type { Saga } from "../types.ts";
import { sweeps } from "./sweep.ts";

export const SAGA_TURNS: TurnRules<Saga> = {
  initiative: ({ stats: { skills } }) => ({
    bonus: skills.initiative,
    tieBreak: skills.initiative.total,
  }),
  canTakeTurn: ({ system, stats }) => stats.canAct && !isOut(system),
  boundary: (world, edge) => sweeps(world, edge),
};
