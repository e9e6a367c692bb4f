import { withRules } from "../../data/loading.ts";
import { redrawMessage } from "../../host/chat.ts";
import { localize } from "../../host/localize.ts";
import { type Card, readCard } from "../../play/cards.ts";
import { reporting } from "../../play/report.ts";
import { buttonOf, isRepeat } from "../clicks.ts";
import { partialsLoaded, template } from "../templates.ts";
import { pressButton } from "./buttons.ts";
import { followTicks } from "./ticks.ts";
import { cardView } from "./view.ts";

export async function drawCard(card: Card, into: HTMLElement): Promise<void> {
  const data = readCard(card);
  if (!data) {
    into.textContent = localize("BB.Card.unreadable");
    return;
  }
  await withRules(partialsLoaded);
  const { renderTemplate } = foundry.applications.handlebars;
  into.innerHTML = await renderTemplate(template("card"), { ...cardView(card, data) });
  followTicks(into, card.id ?? "");
  into.addEventListener("click", (event) => {
    const button = buttonOf(event);
    if (!button?.dataset.card || isRepeat(event)) return;
    button.disabled = true;
    void reporting(() => pressButton(card, button)).finally(() => (button.disabled = false));
  });
}

const RECENT = 50;

/** Draws the latest cards again, after a change to what their viewer may see or do. */
export function redrawCards(): void {
  for (const card of game.messages.contents.slice(-RECENT)) {
    if (readCard(card) && card.visible) redrawMessage(card);
  }
}
