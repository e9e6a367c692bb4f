import type { Vision } from "../rules/grid/concealment.ts";

export interface Sight {
  visionMode: string;
  /** How far it sees with no light. Null is no limit. */
  range: number | null;
  saturation: number;
}

/** A token's sight for each kind of vision. */
export const SIGHTS: Record<Vision, Sight> = {
  normal: { visionMode: "basic", range: 0, saturation: 0 },
  lowLight: { visionMode: "lightAmplification", range: 0, saturation: 0 },
  dark: { visionMode: "darkvision", range: null, saturation: -1 },
};

/** The sight that a token should be given. Null if it has that, or one that someone has set by hand. */
export function sightDue(
  has: { visionMode?: string; range?: number | null },
  vision: Vision,
): Sight | null {
  const is = ({ visionMode, range }: Sight): boolean =>
    has.visionMode === visionMode && has.range === range;
  return Object.values(SIGHTS).some(is) && !is(SIGHTS[vision]) ? SIGHTS[vision] : null;
}
