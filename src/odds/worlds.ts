import { diff } from "../rules/core/changes.ts";
import { withCarrying } from "../rules/core/crew-links.ts";
import { withPatch } from "../rules/core/draft.ts";
import { patchEncounter } from "../rules/core/encounter.ts";
import type { Ref } from "../rules/core/intent.ts";
import { remember } from "../rules/core/records.ts";
import type { ActorState, Outcome, Patch, Ruleset, World } from "../rules/core/ruleset.ts";

/** A world that an action can lead to. Two ways to the same world lead to the same object. */
export interface PossibleWorld {
  id: number;
  world: World;
  /** Those who differ from how they began, each with how, as a key. */
  changed: Map<Ref, { actor: ActorState; key: number }>;
}

export class PossibleWorlds {
  readonly first: PossibleWorld;
  readonly #fighters = new Map<string, { actor: ActorState; key: number }>();
  readonly #worlds = new Map<string, PossibleWorld>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly base: World,
  ) {
    this.first = { id: 0, world: { ...base, isFrozen: true }, changed: new Map() };
  }

  after(before: PossibleWorld, { patch, encounter: ticks }: Outcome): PossibleWorld {
    if (!patch && !ticks) return before;
    const changed = new Map(before.changed);
    if (patch) changed.set(patch.actor, this.#patched(before.world.actor(patch.actor), patch));
    const encounter =
      ticks && before.world.encounter
        ? patchEncounter(before.world.encounter, ticks)
        : before.world.encounter;

    const key = JSON.stringify([
      [...changed.values()].map((each) => each.key).sort(),
      encounter !== this.base.encounter && encounter,
    ]);
    const actor = (ref: Ref): ActorState => changed.get(ref)?.actor ?? this.base.actor(ref);
    return remember(this.#worlds, key, () => ({
      id: this.#worlds.size + 1,
      changed,
      world: withCarrying(this.ruleset, { ...this.base, encounter, actor, isFrozen: true }),
    }));
  }

  #patched(before: ActorState, patch: Patch): { actor: ActorState; key: number } {
    const after = withPatch(before, patch);
    const start = this.base.actor(patch.actor);
    const items = after.items.map((item) => (start.items.includes(item) ? item.id : item));
    const key = JSON.stringify([patch.actor, diff(start.system, after.system), items, after.space]);
    return remember(this.#fighters, key, () => ({
      key: this.#fighters.size,
      actor: {
        ...before,
        ...after,
        stats: this.ruleset.derive(after.system, after.items, this.base.settings),
      },
    }));
  }
}
