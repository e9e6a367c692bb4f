import type { Spot } from "../rules/core/place.ts";
import { callOn } from "./documents.ts";
import { floorOf, levelOf } from "./scene.ts";
import { generation } from "./system.ts";

type Token = TokenDocument.Implementation;
type Position = Pick<Token, "x" | "y" | "elevation">;

/** The rules have checked the real path. Foundry would check a straight line between its ends. */
const UNCHECKED = { constrainOptions: { ignoreWalls: true, ignoreCost: true } };

/** The tokens whose moves this tab is taking back, which Foundry reports as it does a user's own undo. */
export const reverting = new Set<Token>();

/**
 * Moves a token for the rules. Only new ground is walked: going back, or on again to where it has been,
 * must add nothing to the ruler and cross nothing on the way. With `undoes`, the ruler forgets the move.
 */
export async function moveToken(token: Token, spot: Spot, undoes = false): Promise<void> {
  const scene = token.parent;
  if (!scene) return;
  const { size, distance } = scene.grid;
  const floor = floorOf(scene, levelOf(token));
  const to = { x: spot.x * size, y: spot.y * size, elevation: floor + spot.elevation * distance };
  if (undoes && (await revertTo(token, to))) return;

  const options: object =
    generation() >= 14 ? UNCHECKED : { movement: { [token.id ?? ""]: UNCHECKED } };
  if (undoes || token.movementHistory.some((each) => isAt(each, to)))
    await callOn(token, "move", [{ ...to, action: "displace" }], UNCHECKED);
  else await token.update(to, options);
}

function isAt(a: Position, b: Position): boolean {
  return a.x === b.x && a.y === b.y && a.elevation === b.elevation;
}

/** Takes back the latest walk that began there, and all that came after it. */
async function revertTo(token: Token, start: Position): Promise<boolean> {
  const walk = token.movementHistory.findLast((waypoint, index, history) => {
    // Only the first move's waypoints include where it began.
    const before = history[index - 1];
    const begins = !before || before.movementId !== waypoint.movementId;
    return begins && waypoint.action !== "displace" && isAt(before ?? waypoint, start);
  });
  if (!walk) return false;
  reverting.add(token);
  try {
    await callOn(token, "revertRecordedMovement", walk.movementId);
  } finally {
    reverting.delete(token);
  }
  return isAt(token._source, start);
}
