import type { CardData } from "../data/card.ts";
import type { Edit } from "../rules/core/draft.ts";
import { type Act, receiptsOf } from "../rules/core/history/act.ts";
import type { Site } from "../rules/core/history/overlay.ts";
import { type Played, worldAsMade } from "../rules/core/history/rewind.ts";
import { remember } from "../rules/core/records.ts";
import type { Ruleset, World } from "../rules/core/ruleset.ts";
import { type Card, readCard } from "./cards.ts";
import { cardsSince, latestCards } from "./log.ts";
import { owns } from "./permissions.ts";
import { rulesetOfCard } from "./plans.ts";
import { believed } from "./referee/claim.ts";
import { type SceneContext, snapshot } from "./snapshot.ts";

/** Names one action of one card. */
export function actId(card: Card, index: number): string {
  return `${card.id} ${index}`;
}

export function actAt(id: string): { card: Card; index: number; data: CardData; act: Act } | null {
  const [cardId = "", at] = id.split(" ");
  const card = game.messages.get(cardId);
  const data = card && readCard(card);
  const act = data?.acts[Number(at)];
  return card && data && act ? { card, index: Number(at), data, act } : null;
}

export function siteAt(ruleset: Ruleset, venue: SceneContext): Site {
  return { scene: venue.scene, world: snapshot(ruleset, venue) };
}

/** The actions of this card, as given, and of all that have been played since it. */
export function historyFrom(card: Card, data: CardData): Played[] {
  const ruleset = rulesetOfCard(data);
  const sites = new Map<string, Site>();
  const since = Math.min(...data.acts.flatMap(({ runs }) => runs.map(({ order }) => order)));
  const history = [...new Set([...cardsSince(since), card])].flatMap((each) => {
    const stored = each === card ? data : readCard(each);
    if (stored?.ruleset !== ruleset.id) return [];
    const { author } = each;
    const isVouched = each === card || each.isAuthor || author?.isGM;
    const { acts, venue } = isVouched ? stored : believed(each, stored);
    const site = remember(sites, JSON.stringify(venue), () => siteAt(ruleset, venue));
    const mayChange = isVouched ? undefined : (ref: string) => !!author && owns(author, ref);
    return acts.map((act, index): Played => ({ id: actId(each, index), act, site, mayChange }));
  });
  return history.sort((a, b) => firstOrder(a.act) - firstOrder(b.act));
}

/** One that has yet to run comes after all that have. */
export function firstOrder({ runs }: Act): number {
  return runs[0]?.order ?? Number.MAX_SAFE_INTEGER;
}

/** The world in which one of a card's actions was made. */
export function worldOfAct(card: Card, data: CardData, index: number): World {
  const history = historyFrom(card, data);
  const played = history.find(({ id }) => id === actId(card, index));
  const ruleset = rulesetOfCard(data);
  return played ? worldAsMade(ruleset, history, played) : snapshot(ruleset, data.venue);
}

/** The latest action that has a receipt of this kind, with that receipt. */
export function lastToChange(
  test: (receipt: Edit) => boolean,
): { card: Card; act: Act; receipt: Edit } | null {
  for (const card of latestCards()) {
    for (const act of readCard(card)?.acts.toReversed() ?? []) {
      const receipt = receiptsOf(act).findLast(test);
      if (receipt) return { card, act, receipt };
    }
  }
  return null;
}
