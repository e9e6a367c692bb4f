import type { Target } from "../../../core/intent.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import type { Panel } from "../../../core/panel.ts";
import type { Text } from "../../../core/text.ts";
import type { Step } from "../../steps/step.ts";
import type { Begun } from "../../types.ts";
import type { Facing } from "../aim.ts";
import type { Meeting } from "../meeting.ts";
import type { Cast } from "../step.ts";
import type { Power } from "../suite.ts";
import { SEVER_FORCE, VITAL_TRANSFER } from "./life.ts";
import { FARSEEING, MIND_TRICK } from "./mind.ts";
import { FORCE_DISARM, FORCE_THRUST, MOVE_OBJECT } from "./telekinesis.ts";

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
  lands?: (meeting: Meeting) => Begun;
  missed?: (meeting: Meeting) => Step[];
}

// prettier-ignore
export function oddityOf({ system }: Power): Oddity {
  switch (system.handler) {
    case "disarm": return FORCE_DISARM;
    case "farseeing": return FARSEEING;
    case "mindTrick": return MIND_TRICK;
    case "moveObject": return MOVE_OBJECT;
    case "severForce": return SEVER_FORCE;
    case "thrust": return FORCE_THRUST;
    case "vitalTransfer": return VITAL_TRANSFER;
    default: return {};
  }
}
