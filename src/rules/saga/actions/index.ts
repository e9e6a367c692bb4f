import type { SagaAction } from "../types.ts";
import { attack } from "./attack.ts";
import { changePool, setCondition, setStep, switchMode } from "./by-hand.ts";
import { abilityCheck, skillCheck } from "./checks.ts";
import { heal, takeDamage } from "./damage.ts";
import { endEncounter, rest, secondWind } from "./recovery.ts";

export const ACTIONS: Record<string, SagaAction> = {
  attack,
  skillCheck,
  abilityCheck,
  takeDamage,
  heal,
  healTarget: { ...heal, targeted: true },
  secondWind,
  rest,
  endEncounter,
  changePool,
  setStep,
  setCondition,
  switchMode,
};
