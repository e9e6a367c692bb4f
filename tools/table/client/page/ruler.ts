/** The squares that a drag would pass, coloured by the system's TokenRuler. */
import type { Data } from "../../common/objects.ts";
import type { Token } from "../canvas.ts";
import { CONFIG } from "../config.ts";
import type { Point } from "../documents/grid.ts";
import { positionOf } from "../documents/movement.ts";
import { strict } from "../strict.ts";
import { fill, h } from "./dom.ts";
import { cssColor, map, putAt } from "./map.ts";

export class TokenRuler {
  constructor(readonly token: Token) {}

  _getSegmentStyle(waypoint: Data): Data;
  _getSegmentStyle(): Data {
    return { width: 4, color: 0x33bbff };
  }
  _getGridHighlightStyle(waypoint: Data, offset: Data): Data;
  _getGridHighlightStyle(): Data {
    return { color: 0x33bbff, alpha: 0.5 };
  }
}

let layer: HTMLElement | undefined;

export function clearRuler(): void {
  layer?.replaceChildren();
}

/** As in Foundry, the waypoints start with the moves that the token has made this turn. */
export function drawRuler(token: Token, route: Point[]): void {
  const { document } = token;
  if (!document.parent.grid.isSquare) return;
  const ruler = new (CONFIG.Token.rulerClass ?? TokenRuler)(token);
  const ahead = document.getCompleteMovementPath([
    positionOf(document._source),
    ...route.map((each) => ({ ...each })),
  ]);
  let previous: Data | null = null;
  const squares = [...document.movementHistory.slice(0, -1), ...ahead].map((position) => {
    const waypoint: Data = (previous = strict("waypoint", { ...position, previous }));
    ruler._getSegmentStyle(waypoint);
    const color = cssColor(ruler._getGridHighlightStyle(waypoint, {}).color);
    const square = h("div.ruler-square", { "data-color": color, style: `background: ${color}` });
    putAt(square, position);
    return square;
  });
  fill((layer ??= map.appendChild(h("div.layer"))), ...squares);
}
