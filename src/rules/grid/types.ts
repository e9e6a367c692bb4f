/** Everything on the map is measured in squares, with x to the right and y downward. */
export interface Point {
  x: number;
  y: number;
}

export interface Line {
  a: Point;
  b: Point;
}

/** A rectangle, by its top left corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** The whole squares that a creature fills. It is as tall as it is wide. */
export interface Space extends Box {
  elevation: number;
}

/** A wall is endlessly high, and need not lie on a grid line. */
export interface Wall extends Line {
  blocksMovement: boolean;
  /** Sight passes one limited wall, but not two. */
  sight: "none" | "limited" | "normal";
  /** The side from which it is not there, as seen on screen when looking from `a` to `b`. */
  oneWay: "both" | "left" | "right";
}

export interface WallSource {
  /** Every wall that touches the box, and perhaps others. */
  near: (box: Box) => Wall[];
}

/** 1 is concealment, and 2 is total concealment. */
export type Obscurity = 0 | 1 | 2;

export interface Terrain {
  difficult: boolean;
  low: boolean;
  haze: Obscurity;
  darkness: Obscurity;
}

export interface Ground {
  walls: WallSource;
  /** The terrain of the square with this top left corner. */
  terrainAt: (x: number, y: number) => Terrain;
}

export interface GridPolicy {
  /** A diagonal step counts 2, or 1 and 2 by turns, or 1. */
  diagonals: "double" | "alternate" | "single";
}
