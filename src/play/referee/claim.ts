import type { CardData } from "../../data/card.ts";
import { type Act, freshAct, type Run } from "../../rules/core/history/act.ts";
import { UserError } from "../../rules/core/text.ts";
import { type Card, requireCard } from "../cards.ts";
import { HIGHEST_ORDER } from "../log.ts";
import { messageData } from "../message-data.ts";
import { owns } from "../permissions.ts";
import { type Authority, StandDown } from "./authority.ts";
import { isReferee } from "./tab.ts";

/** What can be believed of a card. A player can rewrite theirs, so little of it can. */
export function believed(card: Card, data: CardData): CardData {
  const { author } = card;
  if (author?.isGM) return data;
  const isOwn = ({ actor }: { actor: string }): boolean => !!author && owns(author, actor);

  const believedRun = ({ order, receipts, found, judged }: Run): Run => ({
    order: Math.min(order, HIGHEST_ORDER),
    receipts: receipts.filter(isOwn),
    found: found && { ...found, parties: found.parties.filter(({ ref }) => isOwn({ actor: ref })) },
    judged,
  });
  // Whatever is unfinished is played again from its intent and its dice.
  const believedAct = (act: Act): Act => {
    const runs = act.runs.map(believedRun);
    if (act.status === "waiting" || act.status === "held") return { ...freshAct(act), runs };
    const log = act.log.map((entry) => ({ ...entry, run: undefined }));
    return { ...act, runs, log, answers: [], copies: undefined };
  };
  const commits = data.commits
    .filter(({ edits, others }) => others.length === 0 && edits.every(isOwn))
    .map((commit) => ({ ...commit, acts: commit.acts.map(believedAct) }));
  const acts = data.acts.map(believedAct);
  return { ...data, requester: author?.id ?? "", acts, replies: [], commits };
}

/** The named GM tab. It becomes the author of each card that it writes on. */
export const gmAuthority: Authority = {
  confirmAuthority() {
    if (!isReferee()) throw new StandDown();
  },

  confirmReach() {
    // A GM may change anyone.
  },

  read: (card) => believed(card, requireCard(card)),

  async save(card, data) {
    this.confirmAuthority();
    const stillSees = card.whisper.length > 0 && !card.blind ? [data.requester] : [];
    const takeover = card.author?.isGM
      ? {}
      : { author: game.user.id, whisper: [...new Set([...card.whisper, ...stillSees])] };
    // Everything is sent, lest a change that the player has slipped in should survive.
    const saved = await card.update({ ...takeover, ...messageData(data, card) }, { diff: false });
    if (!saved) throw new UserError("BB.Problem.notWritten");
  },
};
