import type { Receipt } from "../data/receipts.ts";
import { applyChanges, reversed } from "../rules/core/changes.ts";
import { isRecord } from "../rules/core/records.ts";
import type { Fighter, Ruleset, World } from "../rules/core/ruleset.ts";
import { snapshot } from "./snapshot.ts";
import type { Place } from "./writes.ts";

/** The world as it would be if some changes had not been made. */
export function worldWithout(ruleset: Ruleset, receiptsAt: (place: Place) => Receipt[]): World {
  const now = snapshot(ruleset);
  const rewind = (system: object, place: Place): object => {
    const changes = receiptsAt(place).flatMap(({ changes, undone }) => (undone ? [] : changes));
    const earlier = applyChanges(system, reversed(changes));
    return isRecord(earlier) ? earlier : system;
  };

  const read = (actor: string): Fighter => {
    const fighter = now.fighter(actor);
    const system = rewind(fighter.system, { actor, item: null });
    const items = fighter.items.map((item) => ({
      ...item,
      system: rewind(item.system, { actor, item: item.id }),
    }));
    const same = items.every((item, index) => item.system === fighter.items[index]?.system);
    if (same && system === fighter.system) return fighter;
    return { ...fighter, system, items, stats: ruleset.derive(system, items, now.settings) };
  };

  const rewound = new Map<string, Fighter>();
  return {
    ...now,
    fighter(ref) {
      const fighter = rewound.get(ref) ?? read(ref);
      rewound.set(ref, fighter);
      return fighter;
    },
  };
}

/** The world that a correction would find, once these receipts were undone. */
export function worldBefore(ruleset: Ruleset, receipts: Receipt[]): World {
  return worldWithout(ruleset, (place) =>
    receipts.filter(({ actor, item }) => actor === place.actor && item === place.item),
  );
}
