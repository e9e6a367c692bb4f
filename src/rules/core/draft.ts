import { withCarrying } from "./carrying.ts";
import { diff, setIn, type Change } from "./changes.ts";
import { clockRecord, patchClock, type ClockPatch } from "./clock.ts";
import { repeatEdit, type ActorData } from "./edits.ts";
import type { Ref } from "./intent.ts";
import { changeItems, gaining, losing } from "./inventory.ts";
import { PLACE, spaceAfter } from "./place.ts";
import type { Fighter, Outcome, Patch, Ruleset, World } from "./ruleset.ts";
import { Problem } from "./text.ts";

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

  /** Lays an outcome over the world and says what it really changed. */
  apply({ patch, clock }: Outcome): Edit[] {
    const isThere = patch && this.world.has(patch.actor);
    return [...(isThere ? this.#patch(patch) : []), ...(clock ? this.#setClock(clock) : [])];
  }

  /** Makes an edit that was worked out in another world, as far as it makes sense in this one. */
  repeat(edit: Edit): Edit[] {
    const { clock } = this.world;
    if (edit.actor === clock?.id) {
      const patch = edit.changes.reduce(setIn, clockRecord(clock));
      return this.#setClock(patch);
    }
    if (!this.world.has(edit.actor)) return [];
    const before = this.world.fighter(edit.actor);
    const after = repeatEdit(before, edit, "cost");
    if (!after) throw new Problem("BB.Problem.usedUpSince", { name: before.name });
    this.#set(before, after);
    return [edit];
  }

  #setClock(patch: ClockPatch): Edit[] {
    const before = this.world.clock;
    if (!before) return [];
    this.world.clock = patchClock(before, patch);
    const changes = diff(clockRecord(before), patch);
    return changes.length > 0 ? [{ actor: before.id, item: null, changes }] : [];
  }

  #patch(patch: Patch): Edit[] {
    const { actor } = patch;
    const before = this.world.fighter(actor);
    this.#set(before, withPatch(before, patch));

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

  #set(before: Fighter, { system, items, space }: ActorData): void {
    const stats = this.#ruleset.derive(system, items, this.world.settings);
    this.#patched.set(before.ref, { ...before, system, items, space, stats });
  }
}

/** What is stored of someone after a patch. Whatever it leaves alone is the same object as before. */
export function withPatch(before: Fighter, patch: Patch): ActorData {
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
