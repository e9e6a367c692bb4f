import type { CardData, Reply } from "../../data/card.ts";
import { UserError } from "../../rules/core/text.ts";
import type { Card } from "../cards.ts";
import { withDice } from "../dice.ts";
import type { Authority } from "./authority.ts";
import { applyCommand, type Request } from "./commands.ts";
import { commit, finishCommit } from "./commit.ts";
import { goOn, isSuperfluous } from "./progress.ts";

const REPLIES_KEPT = 20;

/** Takes a card as far as it can go without anyone's say. */
export async function settle(card: Card, authority: Authority): Promise<void> {
  for (let more = true; more;) {
    const data = authority.read(card);
    const [unfinished] = data.commits;
    if (unfinished) await finishCommit(card, data, unfinished, authority);
    else if (isSuperfluous(card, data)) return void (await card.delete());
    else more = await advance(card, data, authority);
  }
}

async function advance(card: Card, data: CardData, authority: Authority): Promise<boolean> {
  const rolled: Roll[] = [];
  const result = await withDice(goOn(card, data), rolled, false);
  if (result.acts.size > 0) await commit(card, data, result, rolled, authority);
  return result.acts.size > 0;
}

/** Does what a user has asked of a card, or refuses, and notes on the card which it was. */
export async function answerRequest(
  card: Card,
  { id, wish }: Request,
  sender: User.Implementation,
  authority: Authority,
): Promise<void> {
  const data = authority.read(card);
  if (data.replies.some((reply) => reply.id === id)) return;
  const earlier = data.replies
    .slice(-REPLIES_KEPT)
    .map((each) => ({ ...each, commits: undefined }));
  const replying = (reply: Omit<Reply, "id">): CardData => ({
    ...data,
    replies: [...earlier, { id, ...reply }],
  });

  const rolled: Roll[] = [];
  const granted = await withDice(applyCommand(card, data, wish, sender), rolled, false).catch(
    (error: unknown) => {
      if (error instanceof UserError) return error;
      throw error;
    },
  );
  if (granted instanceof UserError)
    await authority.save(card, replying({ refusal: granted.reason }));
  else if ("blockers" in granted) await authority.save(card, replying(granted));
  else await commit(card, replying({ commits: true }), granted, rolled, authority);
}
