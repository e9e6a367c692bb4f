import type { CardData } from "../../data/card.ts";
import type { Commit } from "../../data/commits.ts";
import { showDice } from "../../host/dice-so-nice.ts";
import { liveOffers } from "../../rules/core/history/act.ts";
import type { Reworked } from "../../rules/core/history/rework.ts";
import { UserError } from "../../rules/core/text.ts";
import type { Card } from "../cards.ts";
import { throwOf } from "../dice.ts";
import { actAt, actId } from "../history.ts";
import type { Authority } from "./authority.ts";
import { enter } from "./ledger.ts";

/** The actions that change, on this card and on others, and what that does to the world. */
export type Result = Pick<Reworked, "acts" | "edits">;

/** Puts a result on its card, and then into the world. `rolled` are the dice that the referee threw for it. */
export async function commit(
  card: Card,
  data: CardData,
  { acts: changed, edits }: Result,
  rolled: Roll[],
  authority: Authority,
): Promise<void> {
  const acts = data.acts.map((act, index) => changed.get(actId(card, index)) ?? act);
  const others = [...changed].flatMap(([id, act]) => {
    const at = actAt(id);
    return at && at.card !== card ? [{ ...at, act }] : [];
  });
  const offered = acts.flatMap(liveOffers).map(({ to }) => to);
  authority.confirmReach(
    [...edits.map(({ actor }) => actor), ...offered],
    [card, ...others.map((each) => each.card)],
  );
  if (edits.length + others.length + rolled.length === 0)
    return authority.save(card, { ...data, acts });

  const planned: Commit = {
    id: foundry.utils.randomID(),
    edits,
    acts,
    others: others.map(({ card, index, act }) => ({ card: card.id ?? "", index, act })),
  };
  await authority.save(card, { ...data, commits: [planned] });
  await showDice(
    rolled.map((roll) => throwOf(roll, card)),
    card,
  );
  await finishCommit(card, data, planned, authority);
}

/** If the world will not take the commit, nothing is changed, and the card says why. */
export async function finishCommit(
  card: Card,
  data: CardData,
  { id, edits, acts, others }: Commit,
  authority: Authority,
): Promise<void> {
  try {
    authority.confirmAuthority();
    const undoes = acts.some(
      ({ status }, index) => status === "undone" && data.acts[index]?.status !== status,
    );
    await enter(id, edits, undoes);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return authority.save(card, refused(data, acts, error));
  }
  const cards = [...new Set(others.map((each) => each.card))].flatMap(
    (each) => game.messages.get(each) ?? [],
  );
  await Promise.all(
    cards.map((other) => {
      const old = authority.read(other);
      const revised = old.acts.map(
        (act, index) =>
          others.find((each) => each.card === other.id && each.index === index)?.act ?? act,
      );
      return authority.save(other, { ...old, acts: revised });
    }),
  );
  await authority.save(card, { ...data, acts, commits: [] });
}

/** What was going forward fails, and keeps its dice. An undo or a correction is only refused. */
function refused(data: CardData, meant: Commit["acts"], { reason }: UserError): CardData {
  const acts = data.acts.map((act, index) => {
    const { runs = [], rolls = act.rolls } = meant[index] ?? {};
    const wentOn = act.status === "pending" || runs.length > act.runs.length;
    const log = act.status === "pending" ? [] : act.log;
    return wentOn ? { ...act, rolls, log, status: "failed" as const, problem: reason } : act;
  });
  const replies = data.replies.map((reply) =>
    reply.commits ? { id: reply.id, refusal: reason } : reply,
  );
  return { ...data, acts, replies, commits: [] };
}
