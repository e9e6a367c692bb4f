import { answerAll } from "../../play/answer-all.ts";
import { onWaitingChanged } from "../../play/log.ts";
import { decidersOf } from "../../play/offers.ts";
import { reporting } from "../../play/report.ts";
import { waitingOffers, type WaitingOffer } from "../../play/waiting.ts";
import { buttonOf, dataOf, isRepeat } from "../clicks.ts";
import { drawPartial, partialsLoaded } from "../templates.ts";
import { pressButton } from "./buttons.ts";
import { followWaitingTicks, waitingView } from "./waiting.ts";

let shown: HTMLElement | undefined;
let drawnFrom = "";

/** Keeps the offers that wait for this user on the screen, since the chat and the tracker may be out of sight. */
export function promptForOffers(): void {
  const redraw = (): void => void partialsLoaded().then(draw);
  onWaitingChanged(redraw);
  redraw();
}

function ownOffers(): WaitingOffer[] {
  return waitingOffers().filter((offer) => decidersOf(offer).includes(game.user));
}

function draw(): void {
  const offers = ownOffers().map(waitingView);
  // Drawing it again would swallow a click that is under way.
  if (JSON.stringify(offers) === drawnFrom) return;
  drawnFrom = JSON.stringify(offers);
  shown?.remove();
  if (offers.length === 0) return;
  shown = drawPartial("prompt", { offers, answerAll: offers.length > 1 });
  followWaitingTicks(shown);
  shown.addEventListener("click", (event) => {
    const button = buttonOf(event);
    if (button && !isRepeat(event)) void reporting(() => press(button));
  });
  document.body.append(shown);
}

function press(button: HTMLElement): Promise<unknown> {
  const card = game.messages.get(dataOf(button, "message") ?? "");
  return card
    ? pressButton(card, button)
    : answerAll(ownOffers(), button.dataset.tool === "always" ? "always" : "never");
}
