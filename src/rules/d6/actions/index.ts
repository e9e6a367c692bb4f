export const ACTIONS: Record<string, D6Action> = {
  attack,
  skill,
  medpac,
  forcePoint,
  walk: walking,
  run: running,
  move: dragged,
  declare,
  ...TRACKER_ACTIONS,
  ...HAND_ACTIONS,
};
