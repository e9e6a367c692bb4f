import { CardModel } from "../../data/card.ts";
import { reporting } from "../../play/report.ts";
import { harmOrHeal } from "../../play/party.ts";
import { buttonOf, isRepeat } from "../clicks.ts";
import { drawPartial, partialsLoaded } from "../templates.ts";

/** Gives the GM a button on any roll in chat that is no card of ours, to apply it as damage or healing. */
export function decoratePlainRolls(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (
      !game.user.isGM ||
      !message.isContentVisible ||
      message.system instanceof CardModel ||
      message.rolls.length === 0
    )
      return;
    void partialsLoaded().then(() => {
      const row = drawPartial("roll-buttons", {
        totals: message.rolls.map(({ total }) => Math.floor(total ?? 0)),
      });
      row.addEventListener("click", (event) => {
        const amount = buttonOf(event)?.dataset.amount;
        if (amount && !isRepeat(event)) void reporting(() => harmOrHeal({ amount }));
      });
      element.append(row);
    });
  });
}
