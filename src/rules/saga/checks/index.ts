import type { ActionButton } from "../../core/ruleset.ts";
import type { SagaAction, SagaFighter, SagaWorld } from "../types.ts";

export const CHECK_ACTIONS: Record<string, SagaAction> = {};

export const CHECK_OFFERS: string[] = [];

export const checkButtons: (fighter: SagaFighter, world: SagaWorld) => ActionButton[] = () => [];
