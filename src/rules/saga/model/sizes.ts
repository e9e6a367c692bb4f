import { options, type ValueOf } from "../../core/schema.ts";

export const SIZES = options("SAGA.Size", [
  "fine",
  "diminutive",
  "tiny",
  "small",
  "medium",
  "large",
  "huge",
  "gargantuan",
  "colossal",
]);
export type Size = ValueOf<typeof SIZES>;

interface SizeTraits {
  reflex: number;
  threshold: number;
  /** The side of its fighting space, in squares. */
  space: number;
  /** The rules give none for Large and up. These are usual, and can be edited. */
  reach: number;
  /** A bite's or a gore's damage. */
  bite: string;
  /** A claw's, a slam's or a sting's. */
  claw: string;
}

export const SIZE_TRAITS: Record<Size, SizeTraits> = {
  fine: { reflex: 10, threshold: 0, space: 1, reach: 0, bite: "1", claw: "1" },
  diminutive: { reflex: 5, threshold: 0, space: 1, reach: 0, bite: "1d2", claw: "1" },
  tiny: { reflex: 2, threshold: 0, space: 1, reach: 0, bite: "1d3", claw: "1d2" },
  small: { reflex: 1, threshold: 0, space: 1, reach: 1, bite: "1d4", claw: "1d3" },
  medium: { reflex: 0, threshold: 0, space: 1, reach: 1, bite: "1d6", claw: "1d4" },
  large: { reflex: -1, threshold: 5, space: 2, reach: 1, bite: "1d8", claw: "1d6" },
  huge: { reflex: -2, threshold: 10, space: 3, reach: 2, bite: "2d6", claw: "1d8" },
  gargantuan: { reflex: -5, threshold: 20, space: 4, reach: 3, bite: "3d6", claw: "2d6" },
  colossal: { reflex: -10, threshold: 50, space: 6, reach: 4, bite: "4d6", claw: "3d6" },
};

/** How many size categories `size` is above `other`. */
export function sizesAbove(size: Size, other: Size): number {
  return SIZES.values.indexOf(size) - SIZES.values.indexOf(other);
}
