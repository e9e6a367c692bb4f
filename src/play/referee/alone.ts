import { diceLanded } from "../../host/dice-so-nice.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { Problem } from "../../rules/core/text.ts";
import { asJson, readCard, type Card } from "../cards.ts";
import { InTurn } from "../in-turn.ts";
import { owns } from "../permissions.ts";
import { StandDown, type Desk } from "./desk.ts";
import { settle } from "./settle.ts";
import { grant, type Wish } from "./wishes.ts";

const authorDesk: Desk = {
  confirmAuthority() {
    const needsGm = game.settings.get(SYSTEM_ID, "automation") === "confirm";
    if (needsGm || game.users.activeGM) throw new StandDown();
  },

  confirmReach(refs) {
    if (!refs.every((ref) => owns(game.user, ref))) throw new StandDown();
  },

  async save(card, data) {
    this.confirmAuthority();
    await card.update({ system: asJson(data) });
  },
};

const work = new InTurn();

/** With no GM connected, an author applies cards that touch only their own actors. Others wait. */
export function refereeAlone(card: Card, wish?: Wish): Promise<void> {
  return work.run(async () => {
    await diceLanded(card);
    const data = readCard(card);
    try {
      if (!data || !card.isAuthor) throw new StandDown();
      const wished = wish ? grant(data, wish, game.user) : data;
      if (wish) await authorDesk.save(card, wished);
      await settle(card, wished, authorDesk);
    } catch (error) {
      if (!(error instanceof StandDown)) throw error;
      if (wish) throw new Problem("BB.Problem.noGm");
    }
  });
}
