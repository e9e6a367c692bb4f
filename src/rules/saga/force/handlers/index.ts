/** Where an odd power departs from what its fields say. */
export interface Oddity {
  /** A choice that holds for all targets. */
  detail?: (panel: Panel) => string;
  missing?: (facing: Facing) => Text | undefined;
  objections?: (facing: Facing) => Text[];
  /** What the check has to meet. The target's own choices are read here, so the dialog shows them. */
  defense?: (facing: Facing) => Modifier[] | null;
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
