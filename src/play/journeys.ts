import { moveToken } from "../host/moves.ts";
import { spaceOf } from "../host/scene.ts";
import type { Change } from "../rules/core/changes.ts";
import { journeyOf, sameSpot, type Spot } from "../rules/core/place.ts";

type Token = TokenDocument.Implementation | undefined;

function standsAt(token: Token, spot: Spot): boolean {
  return !!token?.parent && sameSpot(spaceOf(token, token.parent), spot);
}

/** A move can be taken back only while the token is where the move left it. */
export function standsAtStart(token: Token, changes: Change[]): boolean {
  const journey = journeyOf(changes);
  return !journey || !token || standsAt(token, journey.from);
}

/** Takes a token to the end of these moves, unless it has since gone somewhere else altogether. */
export async function followJourney(
  token: Token,
  changes: Change[],
  undoes: boolean,
): Promise<void> {
  const to = journeyOf(changes)?.to;
  if (!token?.parent || !to || standsAt(token, to)) return;
  const here = spaceOf(token, token.parent);
  const stops = changes.flatMap((change) => Object.values(journeyOf([change]) ?? {}));
  // The rules measure a token of another level from the actor's floor, so there only the rise counts.
  const stop =
    stops.find((each) => sameSpot(each, here)) ??
    stops.find(({ x, y }) => x === here.x && y === here.y);
  if (stop)
    await moveToken(
      token,
      { ...to, elevation: here.elevation + to.elevation - stop.elevation },
      undoes,
    );
}
