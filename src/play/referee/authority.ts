import type { CardData } from "../../data/card.ts";
import type { Card } from "../cards.ts";

/** Whoever is applying cards: the GM's tab or, with no GM about, a card's own author. */
export interface Authority {
  /** Throws `StandDown` unless this tab may still write. Called before every write. */
  confirmAuthority(): void;
  /** Throws `StandDown` unless this tab may change, or decide for, these actors, and write on these cards. */
  confirmReach(refs: string[], cards: Card[]): void;
  /** What this tab believes of a card. Throws a `UserError` if it is gone. */
  read(card: Card): CardData;
  save(card: Card, data: CardData): Promise<void>;
}

/** The work is for some other tab, now or later. */
export class StandDown extends Error {}
