import type { Target } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { Panel } from "../../core/panel.ts";
import type { Step, StepResult } from "../../core/steps.ts";
import type { Text } from "../../core/text.ts";
import type { PowerHandler } from "../model/power.ts";
import type { Saga } from "../model/types.ts";
import type { Facing } from "./aim.ts";
import type { Cast } from "./cast.ts";
import type { Meeting } from "./meeting.ts";
import type { Power } from "./suite.ts";

/** Where an odd power departs from what its fields say. */
export interface Oddity {
  /** A choice that holds for all targets. */
  detail?: (panel: Panel) => string;
  missing?: (facing: Facing) => Text | undefined;
  objections?: (facing: Facing, all: Facing[]) => Text[];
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

const HANDLERS = new Map<string, Oddity>();

/** Gives a power's `handler` its code. */
export function definePowerHandler(id: PowerHandler, handler: Oddity): void {
  HANDLERS.set(id, handler);
}

export function oddityOf({ system }: Power): Oddity {
  return HANDLERS.get(system.handler) ?? {};
}
