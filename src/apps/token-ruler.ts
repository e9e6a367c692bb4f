import { planOfDrag } from "../play/movement.ts";
import type { Plan } from "../rules/core/ruleset.ts";

type Base = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = Pick<TokenDocument.Implementation, "x" | "y" | "elevation"> & {
  previous?: Waypoint | null;
};

const [GREEN, YELLOW, RED] = [0x33bc4e, 0xf1d836, 0xe72124];

/** Foundry asks about each square several times as it draws one ruler. */
const known = new Map<string, number | null>();

/** Colours a drag by what the rules would charge for it: one move, two, or more than they allow. */
export function colorRuler(): void {
  CONFIG.Token.rulerClass = class BladeRuler extends foundry.canvas.placeables.tokens.TokenRuler {
    protected override _getSegmentStyle(
      ...args: Parameters<Base["_getSegmentStyle"]>
    ): ReturnType<Base["_getSegmentStyle"]> {
      return colored(super._getSegmentStyle(...args), this.token.document, args[0]);
    }

    protected override _getGridHighlightStyle(
      ...args: Parameters<Base["_getGridHighlightStyle"]>
    ): ReturnType<Base["_getGridHighlightStyle"]> {
      return colored(super._getGridHighlightStyle(...args), this.token.document, args[0]);
    }
  };
}

function colored<Style extends object>(
  style: Style,
  token: TokenDocument.Implementation,
  waypoint: Waypoint,
): Style {
  const path = pathTo(waypoint, token);
  const key = JSON.stringify([token.id, path]);
  if (known.size === 0) setTimeout(() => known.clear());
  if (!known.has(key)) known.set(key, path.length > 1 ? colorOf(planOfDrag(token, path)) : null);
  const color = known.get(key);
  return color ? { ...style, color } : style;
}

/** From where the token stands. The waypoints before that are moves which it has paid for. */
function pathTo(last: Waypoint, { _source: here }: TokenDocument.Implementation): Waypoint[] {
  const path: Waypoint[] = [];
  for (let at: Waypoint | null | undefined = last; at; at = at.previous) {
    const { x, y, elevation } = at;
    path.unshift({ x, y, elevation });
    if (x === here.x && y === here.y && elevation === here.elevation) return path;
  }
  return [];
}

function colorOf(plan: Plan | null): number | null {
  if (!plan?.pace) return null;
  if (plan.pace === "needsDash") return YELLOW;
  if (plan.violations?.length) return RED;
  return plan.pace === "double" ? YELLOW : GREEN;
}
