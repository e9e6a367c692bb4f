import type { ActionForm } from "../../core/action-form.ts";
import type { Target } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { Step, StepResult } from "../../core/steps.ts";
import type { Text } from "../../core/text.ts";
import type { PowerHandler } from "../model/power.ts";
import type { Saga } from "../model/types.ts";
import type { Facing } from "./aim.ts";
import type { Cast } from "./cast.ts";
import type { Meeting } from "./meeting.ts";
import type { Power } from "./suite.ts";

/** Where an odd power departs from what its fields say. */
export interface PowerHandling {
  /** A choice that holds for all targets. */
  detail?: (form: ActionForm) => string;
  missing?: (facing: Facing) => Text | undefined;
  violations?: (facing: Facing, all: Facing[]) => Text[];
  /** What the check has to meet. The target's own choices are read here, so the dialog shows them. */
  defense?: (facing: Facing) => Modifier[] | null;
  /** What to call that, where it is not the defense that the power names. */
  defenseName?: (facing: Facing) => Text | null;
  immunity?: (facing: Facing, cast: Cast) => Text | null;
  /** Whether its damage is rolled along with its check. */
  strikes?: (aims: Target[]) => boolean;
  lands?: (meeting: Meeting) => StepResult<Saga>;
  missed?: (meeting: Meeting) => Step[];
}

const HANDLERS = new Map<string, PowerHandling>();

/** Gives a power's `handler` its code. */
export function definePowerHandler(id: PowerHandler, handler: PowerHandling): void {
  HANDLERS.set(id, handler);
}

export function handlingOf({ system }: Power): PowerHandling {
  return HANDLERS.get(system.handler) ?? {};
}
