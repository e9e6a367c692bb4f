import type { ActionButton } from "../../core/ruleset.ts";
import type { SagaAction, SagaFighter, SagaWorld } from "../types.ts";

export const FORCE_ACTIONS: Record<string, SagaAction> = {};

export const FORCE_OFFERS: string[] = ["negateEnergy", "rebuke", "rebound", "escapeRebuke"];

export const forceButtons: (fighter: SagaFighter, world: SagaWorld) => ActionButton[] = () => [];
