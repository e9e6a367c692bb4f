import type { ActionForm } from "../../core/action-form.ts";
import type { Ref } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { Text } from "../../core/text.ts";
import { bestow } from "../combat/timed-effects.ts";
import type { Activation } from "../model/activation.ts";
import type { TimedEffect } from "../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import type { Result } from "../model/usage.ts";
import type { Feature } from "./features.ts";
import { bestowal, type Landing } from "./results.ts";

/** One use of a feature. */
export interface Use {
  user: SagaActor;
  feature: Feature;
  /** Whom it is used on: the user, if nobody else. */
  targets: SagaActor[];
  form: ActionForm;
  world: SagaWorld;
}

/** How a feature differs from what its fields say. */
export interface Overrides {
  violations?: Text[];
  /** What it cannot be used without. */
  missing?: Text | undefined;
  /** How many can be picked as its targets, if not just one. */
  most?: number;
  costsForcePoint?: boolean;
  /** A check that only equals the defense fails. */
  mustBeat?: boolean;
  /** Why it does nothing to this target, if that is so. */
  spares?(target: SagaActor): Text | null;
  /** What this target adds to its defense. */
  resists?(target: SagaActor): Modifier[];
  alters?(result: Result): Result;
  /** What happens to one whom it takes hold of, in place of the result's own steps. */
  lands?(landing: Landing): SagaOutcome;
  /** What happens last, knowing whom it took hold of. */
  concludes?(caught: Ref[]): SagaOutcome;
}

/** The dialog and the steps both call it, so the choices that it reads are those that were shown. */
export type Handler = (use: Use) => Overrides;

/** Bestows the result as a timed effect that differs from the plain one. */
export function bestowing(
  landing: Landing,
  world: SagaWorld,
  more: Partial<TimedEffect>,
): SagaOutcome {
  const bestowed = { ...bestowal(landing, world), ...more };
  return { next: [bestow({ actor: landing.target.ref, bestowed })] };
}

export function multiplied(result: Result, times: number): Result {
  const effects = result.effects.map((each) =>
    each.kind === "modifier" ? { ...each, value: each.value * times } : each,
  );
  return { ...result, effects };
}

export function isAtHalf({ system: { hp } }: SagaActor): boolean {
  return hp.value * 2 <= hp.max;
}

const HANDLERS = new Map<string, Handler>();

/** Gives an activation's `handler` its code. */
export function defineHandler(id: Activation["handler"], handler: Handler): void {
  HANDLERS.set(id, handler);
}

const RESULT_HANDLERS: Handler[] = [];

/** Gives its code to a field of results that belongs to a later chapter, such as the Force. */
export function defineResultHandler(handler: Handler): void {
  RESULT_HANDLERS.push(handler);
}

export function overridesOf(use: Use): Overrides {
  const handlers = [...RESULT_HANDLERS, HANDLERS.get(use.feature.activation.handler)];
  return handlers.reduce((all: Overrides, handler) => ({ ...all, ...handler?.(use) }), {});
}
