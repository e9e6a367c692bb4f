import { isPreview, type Act, type CardData } from "../../data/card.ts";
import { Problem } from "../../rules/core/text.ts";
import { asJson, freshAct, type Card } from "../cards.ts";
import { owns } from "../permissions.ts";
import { StandDown, type Desk } from "./desk.ts";
import { isReferee } from "./tab.ts";

/** What can be believed of a card. A player can rewrite theirs, so little of it can. */
export function believed(card: Card, data: CardData): CardData {
  const { author } = card;
  if (author?.isGM) return data;

  const acts = data.acts.map((act, index): Act => {
    const over = ["posted", "applied", "failed", "undone"].includes(act.status);
    if (!over) {
      const status =
        act.status === "unapplied" || act.status === "undoing" ? act.status : "pending";
      const receipts = status === "undoing" ? ownReceipts(act, index) : [];
      return { ...freshAct(act), log: isPreview(act) ? act.log : [], status, receipts };
    }
    return { ...act, confirmed: false, correction: undefined, receipts: ownReceipts(act, index) };
  });
  return { ...data, requester: author?.id ?? "", acts, replies: [] };

  function ownReceipts({ receipts }: Act, index: number): Act["receipts"] {
    return receipts.filter(
      (each) => each.card === card.id && each.act === index && author && owns(author, each.actor),
    );
  }
}

/** The named GM tab. It becomes the author of each card that it writes on. */
export const gmDesk: Desk = {
  confirmAuthority() {
    if (!isReferee()) throw new StandDown();
  },

  confirmReach() {
    // A GM may change anyone.
  },

  async save(card, data) {
    this.confirmAuthority();
    const stillSees = card.whisper.length > 0 && !card.blind ? [data.requester] : [];
    const takeover = card.author?.isGM
      ? {}
      : { author: game.user.id, whisper: [...new Set([...card.whisper, ...stillSees])] };
    // Everything is sent, lest a change that the player has slipped in should survive.
    const saved = await card.update({ ...takeover, system: asJson(data) }, { diff: false });
    if (!saved) throw new Problem("BB.Problem.notWritten");
  },
};
