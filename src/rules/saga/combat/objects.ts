import { options, type ValueOf } from "../../core/schema.ts";
import { UserError } from "../../core/text.ts";
import { isBodily } from "../model/derive/attacks.ts";
import { type ItemOf, itemsOfType } from "../model/items.ts";
import { type Size, sizesAbove } from "../model/sizes.ts";
import type { SagaActor } from "../model/types.ts";

export type Breakable = ItemOf<"weapon" | "equipment">;

interface Build {
  reduction: number;
  hp: number;
  threshold: number;
}

function builds(
  rows: Partial<Record<Size, [number, number, number]>>,
  size: Size,
  fallback: [number, number, number],
): Build {
  const [reduction, hp, threshold] = rows[size] ?? fallback;
  return { reduction, hp, threshold };
}

/** How much an item can take, by its size. */
export function buildOf({ type, system: { size } }: Breakable): Build {
  const small = sizesAbove(size, "small") < 0;
  if (type === "weapon") {
    return builds(
      { small: [5, 5, 12], medium: [5, 10, 15], large: [10, 10, 17] },
      size,
      small ? [5, 2, 10] : [10, 20, 30],
    );
  }
  return builds(
    {
      tiny: [0, 2, 5],
      small: [2, 3, 6],
      medium: [5, 5, 10],
      large: [5, 10, 20],
      huge: [10, 10, 35],
      gargantuan: [10, 20, 55],
    },
    size,
    small ? [0, 1, 5] : [10, 20, 85],
  );
}

/** What someone has about them that can be aimed at. */
export function carriedItems({ items }: SagaActor): Breakable[] {
  const weapons = itemsOfType(items, "weapon").filter(
    (each) => !isBodily(each) && (each.system.equipped || each.system.kept === "holster"),
  );
  return [...weapons, ...itemsOfType(items, "equipment").filter(({ system }) => system.equipped)];
}

export function carriedItem(holder: SagaActor, id: string): Breakable {
  const item = carriedItems(holder).find((each) => each.id === id);
  if (!item) throw new UserError("BB.Problem.itemGone");
  return item;
}

export const SUBSTANCES = options("SAGA.Substance", [
  "paper",
  "rope",
  "softPlastic",
  "glass",
  "ice",
  "ceramic",
  "hardPlastic",
  "wood",
  "lightMetal",
  "stone",
  "metal",
  "heavyMetal",
  "exoticMetal",
]);

const PER_CENTIMETRE: Partial<Record<ValueOf<typeof SUBSTANCES>, [number, number]>> = {
  hardPlastic: [2, 2],
  wood: [5, 5],
  lightMetal: [5, 5],
  stone: [10, 5],
  metal: [10, 10],
  heavyMetal: [10, 15],
  exoticMetal: [20, 20],
};

export function slabOf(
  substance: ValueOf<typeof SUBSTANCES>,
  centimetres: number,
): Omit<Build, "threshold"> {
  const [reduction, hp] = PER_CENTIMETRE[substance] ?? [0, 1];
  return { reduction, hp: substance === "paper" ? 1 : hp * centimetres };
}
