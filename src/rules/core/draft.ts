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
    const after = withPatch(before, patch);
    this.#patched.set(actor, {
      ...before,
      ...after,
      stats: this.#ruleset.derive(after.system, after.items, this.world.settings),
    });

    const own = [
      ...diff(before.system, patch.system ?? {}),
      ...tradesOf(before, patch),
      ...movesOf(patch),
    ];
    const onItems = changeItems(before.items, own).map(({ id, system }) => ({
      actor,
      item: id,
      changes: diff(system, patch.items?.find((each) => each.id === id)?.system ?? {}),
    }));
    return [{ actor, item: null, changes: own }, ...onItems].filter(
      ({ changes }) => changes.length > 0,
    );
  }
}

/** What is stored of someone after a patch. Whatever it leaves alone is the same object as before. */
export function withPatch(
  before: Fighter,
  patch: Patch,
): Pick<Fighter, "system" | "items" | "space"> {
  const items = changeItems(before.items, tradesOf(before, patch)).map((item) => {
    const system = patch.items?.find(({ id }) => id === item.id)?.system;
    return system ? { ...item, system: { ...item.system, ...system } } : item;
  });
  return {
    system: { ...before.system, ...patch.system },
    items,
    space: spaceAfter(before.space, movesOf(patch)),
  };
}

function tradesOf({ items }: Fighter, { gains, loses }: Patch): Change[] {
  const lost = items.find(({ id }) => id === loses);
  return [...(lost ? [losing(lost)] : []), ...(gains ? [gaining(gains)] : [])];
}

function movesOf({ moves }: Patch): Change[] {
  return moves ? [{ path: [PLACE], before: moves.from, after: moves.to }] : [];
}
