import { clamp } from "es-toolkit";
import { type Size, SIZES, sizesAbove } from "../saga/model/sizes.ts";
import type { FantasyCreature } from "./creature.ts";
import { marksOf } from "./marks.ts";

const DICE_CHART =
  "1 1d2 1d3 1d4 1d6 1d8 1d10 2d6 2d8 3d6 3d8 4d6 4d8 6d6 6d8 8d6 8d8 12d6 12d8 16d6".split(" ");
const READ_AS: Record<string, string> = { "2d4": "1d8", "1d12": "2d6" };
const LAST_SMALL_DIE = DICE_CHART.indexOf("1d8");

export function shifted(size: Size, by: number): Size {
  const { values } = SIZES;
  return values[clamp(values.indexOf(size) + by, 0, values.length - 1)] ?? size;
}

/** How many sizes larger magic has made it. */
export function growth(creature: FantasyCreature): number {
  return (
    marksOf(creature, "enlarged", "enlargedFurther").length -
    marksOf(creature, "shrunk", "shrunkFurther").length
  );
}

export function currentSize(creature: FantasyCreature): Size {
  return shifted(creature.size, growth(creature));
}

/** A Medium weapon's damage, made for another size. Dice that are not on the chart stay as they are. */
export function damageForSize(damage: string, size: Size): string {
  const sizes = sizesAbove(size, "medium");
  const [, bracket = "", dice = "", rest = ""] =
    /^(\(?)([^+−x×*)-]*)(.*)$/.exec(damage.replaceAll(" ", "").toLowerCase()) ?? [];
  let place = DICE_CHART.indexOf(READ_AS[dice] ?? dice);
  if (sizes === 0 || place < 0) return damage;
  for (let moved = 0; moved < Math.abs(sizes); moved++) {
    place += Math.sign(sizes) * (place <= LAST_SMALL_DIE ? 1 : 2);
  }
  return `${bracket}${DICE_CHART[clamp(place, 0, DICE_CHART.length - 1)]}${rest}`;
}
