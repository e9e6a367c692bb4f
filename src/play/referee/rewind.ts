import type { Act } from "../../data/card.ts";
import { receiptKey } from "../../data/receipts.ts";
import { applyChanges, reversed } from "../../rules/core/changes.ts";
import { isRecord } from "../../rules/core/records.ts";
import type { Fighter, Ruleset, World } from "../../rules/core/ruleset.ts";
import { snapshot } from "../snapshot.ts";
import { receiptsAt } from "../writes.ts";

/**
 * The world as the card last knew it. If a referee died between writing to an actor and writing to
 * the card, those steps run again, and they must find what they found the first time.
 */
export function worldBehind(ruleset: Ruleset, card: string, acts: Act[]): World {
  const now = snapshot(ruleset);
  const copied = new Set(acts.flatMap(({ receipts }) => receipts.map(receiptKey)));

  const rewind = (system: object, actor: string, item: string | null): object => {
    const uncopied = receiptsAt({ actor, item })
      .filter((each) => each.card === card && !each.undone && !copied.has(receiptKey(each)))
      .flatMap(({ changes }) => changes);
    const earlier = applyChanges(system, reversed(uncopied));
    return isRecord(earlier) ? earlier : system;
  };

  const rewound = new Map<string, Fighter>();
  const read = (ref: string): Fighter => {
    const fighter = now.fighter(ref);
    const system = rewind(fighter.system, ref, null);
    const items = fighter.items.map((item) => ({
      ...item,
      system: rewind(item.system, ref, item.id),
    }));
    const same = items.every((item, index) => item.system === fighter.items[index]?.system);
    if (same && system === fighter.system) return fighter;
    return { ...fighter, system, items, stats: ruleset.derive(system, items, now.settings) };
  };
  return {
    ...now,
    fighter(ref) {
      const fighter = rewound.get(ref) ?? read(ref);
      rewound.set(ref, fighter);
      return fighter;
    },
  };
}
