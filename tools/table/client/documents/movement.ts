/** What Foundry tells a system about a token's move. */
import { asData, asList, asText, deepClone, getProperty } from "../../common/objects.ts";
import { randomID, setProperty, type Data } from "../../common/objects.ts";
import { strict } from "../strict.ts";
import type { Grid, Point } from "./grid.ts";
import type { TokenDocument } from "./token.ts";

/** How long a token's prepared position lags behind its source. */
export const ANIMATION_MS = 200;

export type Position = Point & Data & { elevation: number };

/** Lays whatever `changes` says about a position over `base`. */
export function positionOf(base: Data, changes: Data = {}): Position {
  const { x, y, elevation, width, height, level } = { ...base, ...changes };
  const place = { x: Number(x), y: Number(y), elevation: Number(elevation), width, height };
  return level === undefined ? place : { ...place, level };
}

/** Adds each square between one waypoint and the next. The first waypoint is the start. */
export function completePath(token: TokenDocument, waypoints: Data[]): Position[] {
  const { isSquare, size } = token.parent.grid;
  const path: Position[] = [];
  for (const waypoint of waypoints) {
    const last = path.at(-1);
    const action = waypoint.action ?? last?.action ?? token.movementAction;
    const to = { ...waypoint, ...positionOf(last ?? token._source, waypoint), action };
    const from = last ?? to;
    const [columns, rows] = [(to.x - from.x) / size, (to.y - from.y) / size];
    const steps = isSquare ? Math.round(Math.max(Math.abs(columns), Math.abs(rows))) : 0;
    for (let step = 1; step < steps; step++) {
      const x = from.x + Math.round((columns * step) / steps) * size;
      const y = from.y + Math.round((rows * step) / steps) * size;
      const between = { explicit: false, checkpoint: false, intermediate: true };
      path.push({ ...positionOf(from, { x, y }), action, ...between });
    }
    path.push({ ...to, intermediate: false });
  }
  return path;
}

function section(grid: Grid, start: Position, waypoints: Position[]): Data {
  return { waypoints, distance: grid.measurePath([start, ...waypoints]).distance };
}

/** The history with one more move. It begins where the first move did, and a displacement costs nothing. */
function recorded(token: TokenDocument, to: Position, movementId: string): Data[] {
  const history = token.movementHistory;
  const [origin, { grid }] = [positionOf(token._source), token.parent];
  const path = to.action === "displace" ? [origin, to] : completePath(token, [origin, to]);
  const steps = path.map(({ x, y, elevation }, index) => {
    const before = path[index - 1];
    const cost =
      before && to.action !== "displace" ? grid.measurePath([before, { x, y }]).distance : 0;
    return { x, y, elevation, action: to.action, cost, movementId };
  });
  return [...history, ...steps.slice(history.length > 0 ? 1 : 0)];
}

/** Works out the move that an update makes, and notes it in the options for every tab. */
export function planMovement(token: TokenDocument, changed: Data, options: Data): void {
  const { parent, _source: source, movementAction, id } = token;
  const [origin, destination] = [positionOf(source), positionOf(source, changed)];
  if (["x", "y", "elevation"].every((key) => origin[key] === destination[key])) return;
  const asked = asData(getProperty(options, `movement.${id}`));
  const { method = "api", chain = [], pending, action = movementAction } = asked;
  const movementId = randomID();
  if (method === "undo")
    changed._movementHistory = token.movementHistory.slice(0, Number(asked.keeps ?? 0));
  else if (token.combatant?.combat?.started)
    changed._movementHistory = recorded(token, { ...destination, action }, movementId);
  const stopAt = (place: Data): Position => ({
    ...positionOf(destination, place),
    action,
    explicit: method === "dragging",
    checkpoint: true,
  });
  setProperty(options, `_movement.${id}`, {
    id: movementId,
    method,
    chain,
    origin,
    destination,
    passed: section(parent.grid, origin, [stopAt(destination)]),
    pending: section(parent.grid, destination, asList(pending).map(stopAt)),
  });
}

/** A copy, since a hook may refuse a move but not alter it. */
export function movementIn(options: Data, token: TokenDocument): Data | undefined {
  const noted = getProperty(options, `_movement.${asText(token.id)}`);
  if (!noted) return undefined;
  const movement = deepClone(asData(noted));
  for (const key of ["passed", "pending"]) {
    movement[key] = strict(`movement.${key}`, asData(movement[key]));
  }
  return strict("movement", movement);
}
