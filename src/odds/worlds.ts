import { withCarrying } from "../rules/core/carrying.ts";
import { diff } from "../rules/core/changes.ts";
import { patchClock } from "../rules/core/clock.ts";
import { withPatch } from "../rules/core/draft.ts";
import type { Ref } from "../rules/core/intent.ts";
import { remember } from "../rules/core/records.ts";
import type { Fighter, Outcome, Patch, Ruleset, World } from "../rules/core/ruleset.ts";

/** A world that an action can lead to. Two ways to the same world lead to the same object. */
export interface PossibleWorld {
  id: number;
  world: World;
  /** Those who differ from how they began, each with how, as a key. */
  changed: Map<Ref, { fighter: Fighter; key: number }>;
}

export class PossibleWorlds {
  readonly first: PossibleWorld;
  readonly #fighters = new Map<string, { fighter: Fighter; key: number }>();
  readonly #worlds = new Map<string, PossibleWorld>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly base: World,
  ) {
    this.first = { id: 0, world: base, changed: new Map() };
  }

  after(before: PossibleWorld, { patch, clock: ticks }: Outcome): PossibleWorld {
    if (!patch && !ticks) return before;
    const changed = new Map(before.changed);
    if (patch) changed.set(patch.actor, this.#patched(before.world.fighter(patch.actor), patch));
    const clock =
      ticks && before.world.clock ? patchClock(before.world.clock, ticks) : before.world.clock;

    const key = JSON.stringify([
      [...changed.values()].map((each) => each.key).sort(),
      clock !== this.base.clock && clock,
    ]);
    const fighter = (ref: Ref): Fighter => changed.get(ref)?.fighter ?? this.base.fighter(ref);
    return remember(this.#worlds, key, () => ({
      id: this.#worlds.size + 1,
      changed,
      world: withCarrying(this.ruleset, { ...this.base, clock, fighter }),
    }));
  }

  #patched(before: Fighter, patch: Patch): { fighter: Fighter; key: number } {
    const after = withPatch(before, patch);
    const start = this.base.fighter(patch.actor);
    const items = after.items.map((item) => (start.items.includes(item) ? item.id : item));
    const key = JSON.stringify([patch.actor, diff(start.system, after.system), items, after.space]);
    return remember(this.#fighters, key, () => ({
      key: this.#fighters.size,
      fighter: {
        ...before,
        ...after,
        stats: this.ruleset.derive(after.system, after.items, this.base.settings),
      },
    }));
  }
}
