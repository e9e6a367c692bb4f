import { moveToken, spaceOf } from "../host/scene.ts";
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
export async function followJourney(token: Token, changes: Change[]): Promise<void> {
  const to = journeyOf(changes)?.to;
  const stops = changes.flatMap((change) => Object.values(journeyOf([change]) ?? {}));
  if (token && to && !standsAt(token, to) && stops.some((stop) => standsAt(token, stop)))
    await moveToken(token, to);
}
