import { quantityOf } from "../../../core/inventory.ts";
import { total } from "../../../core/records.ts";
import type { Creature } from "../creature.ts";
import type { SagaItem } from "../items.ts";
import type { Size } from "../sizes.ts";

/** In kilograms. */
export interface Load {
  carried: number;
  /** From here on the load is heavy, and from `strained` on it slows its bearer to one square. */
  heavy: number;
  strained: number;
  most: number;
  burden: "light" | "heavy" | "strained" | "immobile";
}

const LOAD_BY_SIZE: Partial<Record<Size, number>> = {
  tiny: 0.5,
  small: 0.75,
  large: 2,
  huge: 5,
  gargantuan: 10,
  colossal: 20,
};

export function deriveLoad(
  { size, heavyLoad }: Creature,
  items: SagaItem[],
  strength: number,
): Load {
  // Tenths of a kilogram do not add up exactly.
  const carried = Math.round(100 * total(items.map(massOf))) / 100;
  const most = strength ** 2 * (LOAD_BY_SIZE[size] ?? 1);
  const limits = { carried, heavy: most / 4, strained: most / 2, most };
  const reaches = (limit: number): boolean => carried > 0 && carried >= limit;

  if (carried > most) return { ...limits, burden: "immobile" };
  if (reaches(limits.strained)) return { ...limits, burden: "strained" };
  return { ...limits, burden: heavyLoad || reaches(limits.heavy) ? "heavy" : "light" };
}

function massOf(item: SagaItem): number {
  const { type, system } = item;
  const isDropped = type === "weapon" && !system.equipped && system.kept === "ground";
  return "mass" in system && !isDropped ? system.mass * quantityOf(item) : 0;
}

export function isLaden({ load }: { load: Load }): boolean {
  return load.burden !== "light";
}
