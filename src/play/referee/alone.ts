import { diceLanded } from "../../host/dice-so-nice.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { UserError } from "../../rules/core/text.ts";
import { type Card, requireCard } from "../cards.ts";
import { waitingCards } from "../log.ts";
import { messageData } from "../message-data.ts";
import { owns } from "../permissions.ts";
import { SerialQueue } from "../serial-queue.ts";
import { type Authority, StandDown } from "./authority.ts";
import type { Request } from "./commands.ts";
import { answerRequest, settle } from "./settle.ts";

const authorDesk: Authority = {
  confirmAuthority() {
    if (game.users.activeGM) throw new StandDown();
  },

  confirmReach(refs, cards) {
    const isOwn = refs.every((ref) => owns(game.user, ref)) && cards.every((each) => each.isAuthor);
    if (!isOwn) throw new StandDown();
  },

  read: requireCard,

  async save(card, data) {
    this.confirmAuthority();
    this.confirmReach([], [card]);
    await card.update(messageData(data, card));
  },
};

const work = new SerialQueue();

/** With no GM connected, an author applies cards that touch only their own actors. Others wait. */
export function refereeAlone(card: Card, request?: Request): Promise<void> {
  return work.run(async () => {
    await diceLanded(card);
    const needsGm = game.settings.get(SYSTEM_ID, "automation") === "confirm";
    if (request) {
      const isRefused =
        (needsGm && request.wish.kind !== "undo") ||
        !(await unlessStoodDown(() => answerRequest(card, request, game.user, authorDesk)));
      if (isRefused) throw new UserError("BB.Problem.noGm");
    }
    if (needsGm) return;
    const own = [card, ...waitingCards().map((each) => each.card)].filter((each) => each.isAuthor);
    for (const each of new Set(own)) await unlessStoodDown(() => settle(each, authorDesk));
  });
}

async function unlessStoodDown(job: () => Promise<void>): Promise<boolean> {
  try {
    await job();
    return true;
  } catch (error) {
    if (error instanceof StandDown) return false;
    throw error;
  }
}
