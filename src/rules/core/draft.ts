import { withCarrying } from "./carrying.ts";
import { diff, type Change } from "./changes.ts";
import { clockRecord, patchClock, type ClockPatch } from "./clock.ts";
import type { Ref } from "./intent.ts";
import { changeItems, gaining, losing } from "./inventory.ts";
import { PLACE, spaceAfter } from "./place.ts";
import type { Fighter, Patch, Ruleset, World } from "./ruleset.ts";

/** Changes to one document: an actor, one of its items if `item` is an id, or a clock. */
export interface Edit {
  actor: Ref;
  item: string | null;
  changes: Change[];
}

/** The world with an action's patches laid over it, so that each step sees those before it. */
export class Draft {
  readonly world: World;
  readonly #ruleset: Ruleset;
  readonly #patched = new Map<Ref, Fighter>();

  constructor(ruleset: Ruleset, base: World) {
    this.#ruleset = ruleset;
    const fighter = (ref: Ref): Fighter => this.#patched.get(ref) ?? base.fighter(ref);
    this.world = withCarrying(ruleset, { ...base, fighter });
  }

  setClock(patch: ClockPatch): Edit[] {
    const before = this.world.clock;
    if (!before) return [];
    this.world.clock = patchClock(before, patch);
    const changes = diff(clockRecord(before), patch);
    return changes.length > 0 ? [{ actor: before.id, item: null, changes }] : [];
  }

  /** Lays the patch over the world and says what it really changed. */
  apply(patch: Patch): Edit[] {
    const { actor } = patch;
    const before = this.world.fighter(actor);
    const edits: Edit[] = [{ actor, item: null, changes: diff(before.system, patch.system ?? {}) }];
    const lost = before.items.find(({ id }) => id === patch.loses);
    const traded = [
      ...(lost ? [losing(lost)] : []),
      ...(patch.gains ? [gaining(patch.gains)] : []),
    ];
    const moved = patch.moves
      ? [{ path: [PLACE], before: patch.moves.from, after: patch.moves.to }]
      : [];
    edits[0]?.changes.push(...traded, ...moved);
    const items = changeItems(before.items, traded).map((item) => {
      const system = patch.items?.find(({ id }) => id === item.id)?.system;
      if (!system) return item;
      edits.push({ actor, item: item.id, changes: diff(item.system, system) });
      return { ...item, system: { ...item.system, ...system } };
    });
    const system = { ...before.system, ...patch.system };
    const stats = this.#ruleset.derive(system, items, this.world.settings);
    this.#patched.set(actor, {
      ...before,
      system,
      items,
      stats,
      space: spaceAfter(before.space, moved),
    });
    return edits.filter(({ changes }) => changes.length > 0);
  }
}
