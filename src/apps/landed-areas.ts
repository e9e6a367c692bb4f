import { highlight } from "../host/canvas.ts";
import { type Card, readCard } from "../play/cards.ts";
import { readSpots } from "../rules/core/place.ts";
import { orUserError, UserError } from "../rules/core/text.ts";
import type { Point } from "../rules/grid/types.ts";

const LAYER = "blaster-blade-landed";
const ORANGE = 0xffa033;

let isLit = false;

/** Shows everyone where the newest card's area landed, and an older card's while they point at it. */
export function showLandedAreas(): void {
  const showNewest = (): void => show(game.messages.contents.findLast(readCard));
  for (const verb of ["create", "update", "delete"] as const)
    Hooks.on(`${verb}ChatMessage`, showNewest);
  Hooks.on("canvasReady", showNewest);
  Hooks.once("ready", showNewest);
  Hooks.on("renderChatMessageHTML", (card, element) => {
    if (!readCard(card)?.acts.some(({ log }) => log.some(({ area }) => area))) return;
    element.addEventListener("pointerenter", () => show(card));
    element.addEventListener("pointerleave", showNewest);
  });
}

function show(card: Card | undefined): void {
  const squares = card ? squaresOf(card) : [];
  if (isLit || squares.length > 0) highlight(LAYER, squares, ORANGE);
  isLit = squares.length > 0;
}

function squaresOf(card: Card): Point[] {
  const data = readCard(card);
  if (!data || !card.isContentVisible || !canvas.ready || data.venue.scene !== canvas.scene?.id)
    return [];
  // A grenade that strays has a second area, after the one that was aimed at.
  const areas = data.acts.flatMap(({ status, log }) =>
    status === "undone" ? [] : (log.findLast(({ area }) => area)?.area ?? []),
  );
  const squares = orUserError(() => readSpots(areas.join(" ")));
  return squares instanceof UserError ? [] : squares;
}
