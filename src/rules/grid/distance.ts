import type { GridPolicy, Space } from "./types.ts";

/** Range in squares between the nearest squares of two spaces. Neighbours are 1 apart. */
export function distance(a: Space, b: Space, policy: GridPolicy): number {
  const [longest = 0, middle = 0, shortest = 0] = stepsApart(a, b).sort((m, n) => n - m);
  switch (policy.diagonals) {
    case "double":
      return longest + middle + shortest;
    case "alternate":
      return longest + Math.floor(middle / 2);
    case "single":
      return longest;
  }
}

/** Reach and adjacency count a diagonal as 1 under every policy. Overlapping spaces are 0 apart. */
export function reachDistance(a: Space, b: Space): number {
  return Math.max(...stepsApart(a, b));
}

export function diagonalCost(policy: GridPolicy, diagonalsSoFar: number): number {
  if (policy.diagonals === "alternate") return 1 + (diagonalsSoFar % 2);
  return policy.diagonals === "double" ? 2 : 1;
}

function stepsApart(a: Space, b: Space): number[] {
  return [
    stepsOnAxis(a.x, a.width, b.x, b.width),
    stepsOnAxis(a.y, a.height, b.y, b.height),
    stepsOnAxis(Math.round(a.elevation), a.width, Math.round(b.elevation), b.width),
  ];
}

function stepsOnAxis(a: number, sizeA: number, b: number, sizeB: number): number {
  return Math.max(0, b - (a + sizeA - 1), a - (b + sizeB - 1));
}
