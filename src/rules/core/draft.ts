import { type Change, diff, setIn } from "./changes.ts";
import { withCarrying } from "./crew-links.ts";
import { type ActorData, repeatEdit } from "./edits.ts";
import { type EncounterPatch, encounterRecord, patchEncounter } from "./encounter.ts";
import type { Ref } from "./intent.ts";
import { changeItems, gaining, losing } from "./inventory.ts";
import { PLACE, spaceAfter } from "./place.ts";
import type { ActorState, Outcome, Patch, Ruleset, World } from "./ruleset.ts";
import { UserError } from "./text.ts";

/** Changes to one document: an actor, one of its items if `item` is an id, or an encounter. */
export interface Edit {
  actor: Ref;
  item: string | null;
  changes: Change[];
}

/** The world with an action's patches laid over it, so that each step sees those before it. */
export class Draft {
  readonly world: World;
  readonly #ruleset: Ruleset;
  readonly #patched = new Map<Ref, ActorState>();

  constructor(ruleset: Ruleset, base: World) {
    this.#ruleset = ruleset;
    const actorState = (ref: Ref): ActorState => this.#patched.get(ref) ?? base.actor(ref);
    this.world = withCarrying(ruleset, { ...base, actor: actorState });
  }

  /** Lays an outcome over the world and says what it really changed. */
  apply({ patch, encounter }: Outcome): Edit[] {
    const isThere = patch && this.world.has(patch.actor);
    return [
      ...(isThere ? this.#patch(patch) : []),
      ...(encounter ? this.#setClock(encounter) : []),
    ];
  }

  /** Makes an edit that was worked out in another world, as far as it makes sense in this one. */
  repeat(edit: Edit): Edit[] {
    const { encounter } = this.world;
    if (edit.actor === encounter?.id) {
      const patch = edit.changes.reduce(setIn, encounterRecord(encounter));
      return this.#setClock(patch);
    }
    if (!this.world.has(edit.actor)) return [];
    const before = this.world.actor(edit.actor);
    const after = repeatEdit(before, edit, "cost");
    if (!after) throw new UserError("BB.Problem.usedUpSince", { name: before.name });
    this.#set(before, after);
    return [edit];
  }

  #setClock(patch: EncounterPatch): Edit[] {
    const before = this.world.encounter;
    if (!before) return [];
    this.world.encounter = patchEncounter(before, patch);
    const changes = diff(encounterRecord(before), patch);
    return changes.length > 0 ? [{ actor: before.id, item: null, changes }] : [];
  }

  #patch(patch: Patch): Edit[] {
    const { actor } = patch;
    const before = this.world.actor(actor);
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

  #set(before: ActorState, { system, items, space }: ActorData): void {
    const stats = this.#ruleset.derive(system, items, this.world.settings);
    this.#patched.set(before.ref, { ...before, system, items, space, stats });
  }
}

/** What is stored of someone after a patch. Whatever it leaves alone is the same object as before. */
export function withPatch(before: ActorState, patch: Patch): ActorData {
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

function tradesOf({ items }: ActorState, { gains, loses }: Patch): Change[] {
  const lost = items.find(({ id }) => id === loses);
  return [...(lost ? [losing(lost)] : []), ...(gains ? [gaining(gains)] : [])];
}

function movesOf({ moves }: Patch): Change[] {
  return moves ? [{ path: [PLACE], before: moves.from, after: moves.to }] : [];
}
