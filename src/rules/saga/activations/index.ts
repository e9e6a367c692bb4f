import type { ActionButton } from "../../core/ruleset.ts";
import type { SagaAction, SagaFighter, SagaWorld } from "../types.ts";

export const TALENT_ACTIONS: Record<string, SagaAction> = {};

export const TALENT_OFFERS: string[] = [];

export const talentButtons: (fighter: SagaFighter, world: SagaWorld) => ActionButton[] = () => [];
