import type { Receipt } from "../data/receipts.ts";
import { withCarrying } from "../rules/core/carrying.ts";
import { applyChanges, reversed, type Change } from "../rules/core/changes.ts";
import { clockRecord, patchClock } from "../rules/core/clock.ts";
import type { Ref } from "../rules/core/intent.ts";
import { changeItems } from "../rules/core/inventory.ts";
import { spaceAfter } from "../rules/core/place.ts";
import { isRecord } from "../rules/core/records.ts";
import type { Fighter, Ruleset, World } from "../rules/core/ruleset.ts";
import { snapshot, type Venue } from "./snapshot.ts";
import type { Place } from "./stores.ts";

type ReceiptsAt = (place: Place) => Receipt[];

/** The world as it would be if some changes had not been made. */
export function worldWithout(ruleset: Ruleset, now: World, receiptsAt: ReceiptsAt): World {
  const undoing = (actor: string, item: string | null): Change[] =>
    reversed(receiptsAt({ actor, item }).flatMap(({ changes, undone }) => (undone ? [] : changes)));
  const rewind = (system: object, changes: Change[]): object => {
    const earlier = applyChanges(system, changes);
    return isRecord(earlier) ? earlier : system;
  };

  const read = (ref: Ref): Fighter => {
    const fighter = now.fighter(ref);
    const own = undoing(ref, null);
    const items = changeItems(fighter.items, own).map((item) => {
      const changes = undoing(ref, item.id);
      return changes.length > 0 ? { ...item, system: rewind(item.system, changes) } : item;
    });
    if (own.length === 0 && items.every((item, index) => item === fighter.items[index]))
      return fighter;
    const system = rewind(fighter.system, own);
    return {
      ...fighter,
      system,
      items,
      space: spaceAfter(fighter.space, own),
      stats: ruleset.derive(system, items, now.settings),
    };
  };

  const rewound = new Map<Ref, Fighter>();
  const { clock } = now;
  return withCarrying(ruleset, {
    ...now,
    clock: clock && patchClock(clock, rewind(clockRecord(clock), undoing(clock.id, null))),
    fighter(ref) {
      const fighter = rewound.get(ref) ?? read(ref);
      rewound.set(ref, fighter);
      return fighter;
    },
  });
}

/** The world that a correction would find, once these receipts were undone. */
export function worldBefore(ruleset: Ruleset, venue: Venue, receipts: Receipt[]): World {
  return worldWithout(ruleset, snapshot(ruleset, venue), (place) =>
    receipts.filter(({ actor, item }) => actor === place.actor && item === place.item),
  );
}
