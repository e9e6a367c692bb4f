import type { Ground, Space, Terrain, Wall } from "../../../src/rules/grid/types.ts";
import { indexWalls } from "../../../src/rules/grid/walls.ts";

/**
 * Reads a map drawn as text. Squares take every second column, and the top left one is (0, 0).
 * A wall goes between two squares, or under a square on a line that holds only walls.
 *
 *     A . .|. B B
 *         -+
 *     . _ . . B B
 *
 * Squares: `.` open, `%` difficult, `_` low object, `&` haze, `@` thick haze, `?` dim, `!` dark,
 * `#` pillar (walled all round), or a letter for a creature. A repeated letter is a big creature.
 * Walls: `|` `-` solid, `:` `=` window, `~` curtain, `*` limited. A `+` is only decoration.
 */
export interface Diagram {
  ground: Ground;
  walls: Wall[];
  spaces: Record<string, Space>;
  /** Like `spaces[letter]`, but throws if the letter was not drawn. */
  at: (letter: string) => Space;
}

type WallKind = Pick<Wall, "blocksMovement" | "sight">;

const OPEN: Terrain = { difficult: false, low: false, haze: 0, darkness: 0 };
const TERRAIN: Record<string, Partial<Terrain>> = {
  ".": {},
  "#": {},
  "%": { difficult: true },
  _: { low: true },
  "&": { haze: 1 },
  "@": { haze: 2 },
  "?": { darkness: 1 },
  "!": { darkness: 2 },
};

const SOLID: WallKind = { blocksMovement: true, sight: "normal" };
const WINDOW: WallKind = { blocksMovement: true, sight: "none" };
const WALLS: Record<string, WallKind> = {
  "|": SOLID,
  "-": SOLID,
  ":": WINDOW,
  "=": WINDOW,
  "~": { blocksMovement: false, sight: "normal" },
  "*": { blocksMovement: true, sight: "limited" },
};

const SQUARE = /[^\s|:=~*+-]/;
const LETTER = /[a-z]/i;

/** `under` gives the terrain beneath a creature: one mark for all its squares, or one for each. */
export function diagram(drawing: string, under: Record<string, string> = {}): Diagram {
  const lines = drawing.split("\n");
  const margin = Math.min(...lines.map((line) => line.search(SQUARE)).filter((at) => at >= 0));
  const walls: Wall[] = [];
  const spaces: Record<string, Space> = {};
  const terrain = new Map<string, Terrain>();
  const counts = new Map<string, number>();

  function addSquare(mark: string, x: number, y: number): void {
    let floor = mark;
    if (LETTER.test(mark)) {
      const first = spaces[mark] ?? { x, y, elevation: 0 };
      const [width, height] = [x - first.x + 1, y - first.y + 1];
      const seen = counts.get(mark) ?? 0;
      counts.set(mark, seen + 1);
      spaces[mark] = { ...first, width, height };
      const marks = under[mark] ?? ".";
      floor = marks.charAt(seen % marks.length);
    }
    if (!TERRAIN[floor]) throw new Error(`Unknown square "${floor}" at (${x}, ${y})`);
    terrain.set(`${x},${y}`, { ...OPEN, ...TERRAIN[floor] });
    if (mark === "#") {
      walls.push(wall(x, y, x + 1, y), wall(x, y + 1, x + 1, y + 1));
      walls.push(wall(x, y, x, y + 1), wall(x + 1, y, x + 1, y + 1));
    }
  }

  let y = 0;
  for (const line of lines) {
    const hasSquares = SQUARE.test(line);
    for (const [column, mark] of [...line].entries()) {
      if (mark === " " || mark === "+") continue;
      const x = Math.floor((column - margin + 1) / 2);
      const onSquare = (column - margin) % 2 === 0;
      const kind = WALLS[mark];
      if (!hasSquares) {
        if (onSquare) walls.push(wall(x, y, x + 1, y, kind));
      } else if (onSquare) addSquare(mark, x, y);
      else if (kind) walls.push(wall(x, y, x, y + 1, kind));
      else throw new Error(`"${mark}" stands between two squares in row ${y}`);
    }
    if (hasSquares) y++;
  }

  return {
    ground: { walls: indexWalls(walls), terrainAt: (x, y) => terrain.get(`${x},${y}`) ?? OPEN },
    walls,
    spaces,
    at(letter) {
      const found = spaces[letter];
      if (!found) throw new Error(`The diagram has no "${letter}"`);
      return found;
    },
  };
}

/** For what a diagram cannot draw: slanting, off-grid and one-way walls. Solid unless told. */
export function wall(x0: number, y0: number, x1: number, y1: number, kind?: Partial<Wall>): Wall {
  return { a: { x: x0, y: y0 }, b: { x: x1, y: y1 }, ...SOLID, oneWay: "both", ...kind };
}

export function groundWith(...walls: Wall[]): Ground {
  return { walls: indexWalls(walls), terrainAt: () => OPEN };
}

export function space(x: number, y: number, side = 1, elevation = 0): Space {
  return { x, y, width: side, height: side, elevation };
}
