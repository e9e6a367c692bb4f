import type { ActionButton } from "../../core/ruleset.ts";
import type { SagaAction, SagaFighter, SagaWorld } from "../types.ts";

export const ATTACK_ACTIONS: Record<string, SagaAction> = {};

export const ATTACK_OFFERS: string[] = [];

export const attackButtons: (fighter: SagaFighter, world: SagaWorld) => ActionButton[] = () => [];
