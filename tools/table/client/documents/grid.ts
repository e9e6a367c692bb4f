/** scene.grid. Hexes are measured in a straight line, and have no offsets here. */
import { asData } from "../../common/objects.ts";
import { readSetting } from "../settings.ts";

export interface Point {
  x: number;
  y: number;
}
type Place = Point | { i: number; j: number };

/** What some diagonal steps add to as many straight ones, by the world's rule. */
const DIAGONAL_EXTRA: ((steps: number) => number)[] = [
  () => 0,
  (steps) => steps * (Math.SQRT2 - 1),
  (steps) => steps / 2,
  (steps) => steps,
  (steps) => Math.floor(steps / 2),
  (steps) => Math.ceil(steps / 2),
];

export class Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  /** A grid keeps the rule that it was made with, until its scene is prepared again. */
  readonly diagonals = Number(readSetting("core.gridDiagonals"));

  constructor(source: unknown) {
    const { type, size, distance, units } = asData(source);
    this.type = Number(type);
    this.size = Number(size);
    this.distance = Number(distance);
    this.units = String(units);
  }

  get isGridless(): boolean {
    return this.type === 0;
  }
  get isSquare(): boolean {
    return this.type === 1;
  }
  get isHexagonal(): boolean {
    return this.type > 1;
  }

  /** Without a grid, each pixel is a space. */
  private get step(): number {
    if (this.isHexagonal) throw new Error("The practice table cannot locate a hex.");
    return this.isSquare ? this.size : 1;
  }

  getOffset(place: Place): { i: number; j: number } {
    if ("i" in place) return { i: place.i, j: place.j };
    return { i: Math.floor(place.y / this.step), j: Math.floor(place.x / this.step) };
  }

  getTopLeftPoint(place: Place): Point {
    const { i, j } = this.getOffset(place);
    return { x: j * this.step, y: i * this.step };
  }

  getCenterPoint(place: Place): Point {
    const { x, y } = this.getTopLeftPoint(place);
    const half = this.isSquare ? this.size / 2 : 0;
    return { x: x + half, y: y + half };
  }

  measurePath(points: Point[]): { distance: number } {
    let [squares, diagonal] = [0, 0];
    points.forEach((to, index) => {
      const from = points[index - 1] ?? to;
      const [dx, dy] = [Math.abs(to.x - from.x) / this.size, Math.abs(to.y - from.y) / this.size];
      squares += this.isSquare ? Math.max(dx, dy) : Math.hypot(dx, dy);
      if (this.isSquare) diagonal += Math.min(dx, dy);
    });
    const extra = DIAGONAL_EXTRA[this.diagonals]?.(diagonal) ?? diagonal;
    if (Number.isNaN(squares)) throw new Error("measurePath takes points with an x and a y.");
    return { distance: (squares + extra) * this.distance };
  }
}
