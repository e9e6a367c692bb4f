import { same } from "../changes.ts";
import type { Rolling } from "../dice.ts";
import type { Edit } from "../draft.ts";
import { isTransfer } from "../edits.ts";
import type { Ref } from "../intent.ts";
import type { Ruleset } from "../ruleset.ts";
import { type Text, text, UserError } from "../text.ts";
import { type Act, isPreview } from "./act.ts";
import { Overlay } from "./overlay.ts";
import { replayLater } from "./replay.ts";
import { type PastRun, type Played, rewind } from "./rewind.ts";

/** Plays one run of an action that has been changed. `now` is the reworked world, as far as it has got. */
export type Rerun = (act: Act, past: PastRun, now: Overlay, earlier: Act[]) => Rolling<Act>;

/** A change to history. */
export interface Revision {
  /** The actions that are taken out. */
  undone: string[];
  /** Those that are played again in their old places, each as it is to begin. */
  changed?: Map<string, { act: Act; rerun: Rerun }>;
}

export interface SceneEdit extends Edit {
  /** The scene whose token any move is of. */
  scene: string | null;
}

export interface Reworked {
  /** Every action whose card changes. */
  acts: Map<string, Act>;
  /** From the world as it is to the world as it would have been. */
  edits: SceneEdit[];
  /** The later actions that could not stand. The rest of the result takes them back too. */
  alsoUndone: string[];
}

/**
 * Works out what the world would be if history had gone otherwise. It goes back to the first action
 * that changes, and forward again through all that has happened since. Nothing is written. Throws a
 * `UserError` if something that no card records stands in the way.
 */
export function* rework(
  ruleset: Ruleset,
  history: Played[],
  revision: Revision,
): Rolling<Reworked> {
  const { undone, changed = new Map<string, { act: Act; rerun: Rerun }>() } = revision;
  const past = rewind(ruleset, history, [...undone, ...changed.keys()]);
  const pass = new Pass(ruleset, history, past, { undone, changed });
  for (const run of past) yield* pass.take(run);
  if (pass.blockers.length === 0) return { ...pass.result(), alsoUndone: [] };

  // Some of what is in the way may have had earlier runs, so it all starts over without them.
  const withDice = [...changed].map(([id, each]) => {
    const { rolls } = pass.acts.get(id) ?? each.act;
    return [id, { ...each, act: { ...each.act, rolls } }] as const;
  });
  const wider = { undone: [...undone, ...pass.blockers], changed: new Map(withDice) };
  const result = yield* rework(ruleset, history, wider);
  return { ...result, alsoUndone: [...pass.blockers, ...result.alsoUndone] };
}

/** One way forward through the past. */
class Pass {
  readonly acts = new Map<string, Act>();
  readonly blockers: string[] = [];
  #now: Overlay;
  #refusal: Text | null = null;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly history: Played[],
    private readonly past: PastRun[],
    private readonly revision: Required<Revision>,
  ) {
    this.#now = past[0]?.before ?? new Overlay(ruleset);
    for (const { id, act } of history.filter(({ id }) => revision.undone.includes(id)))
      this.acts.set(id, { ...act, status: "undone", runs: [], copies: undefined });
  }

  *take(past: PastRun): Rolling<void> {
    const { id, site } = past.played;
    const change = this.revision.changed.get(id);
    if (change || this.revision.undone.includes(id)) this.#refusal ??= lostGoods(past);
    if (change) {
      const act = this.acts.get(id) ?? change.act;
      this.#keep(past, yield* change.rerun(act, past, this.#now, this.#actsBefore(id)));
    } else if (!this.revision.undone.includes(id) && !this.blockers.includes(id)) {
      this.#takeLater(past);
    }

    const edited = this.#now.repeating(site, past.unrecorded);
    const misfit = edited instanceof Overlay ? this.#wokenBy(past, edited) : edited;
    if (misfit) this.#refusal ??= changedSince(past, misfit);
    if (edited instanceof Overlay) this.#now = edited;
  }

  result(): Omit<Reworked, "alsoUndone"> {
    if (this.#refusal) throw new UserError(this.#refusal.key, this.#refusal.args);
    const [today, edits] = [new Overlay(this.ruleset), new Array<SceneEdit>()];
    // Each actor's data is counted at the first site that has it, and its place at each scene.
    let reached = today;
    for (const { played, index, refs } of this.past) {
      const { id, site } = played;
      const receipts = this.acts.get(id)?.runs[index]?.receipts ?? [];
      const more = reached.editsTo(this.#now, site, [
        ...refs,
        ...receipts.map(({ actor }) => actor),
      ]);
      if (more.length > 0) reached = reached.with(site, more);
      edits.push(...more.map((edit) => ({ ...edit, scene: site.scene })));
    }
    return { acts: this.acts, edits };
  }

  #takeLater(past: PastRun): void {
    const { played, run, before, refs } = past;
    const { id, site } = played;
    const act = this.acts.get(id) ?? played.act;
    // A change of turn can find work to do on anyone, and not only on those it did.
    const keepsTime = this.ruleset.actions[act.intent.action]?.keepsTime;
    const read = [
      ...refs,
      ...(keepsTime ? site.world.roster() : []),
      site.world.encounter?.id ?? "",
    ];
    if (!this.acts.has(id) && before.editsTo(this.#now, site, read).length === 0) {
      this.#now = this.#now.with(site, run.receipts);
      return;
    }
    const replayed = replayLater(this.ruleset, act, past, this.#now);
    if (!replayed) return void this.blockers.push(id);
    const isSame = same(replayed.runs[past.index]?.receipts, run.receipts);
    this.#keep(past, isSame ? replayed : { ...replayed, reworked: true });
  }

  #keep({ played, index }: PastRun, act: Act): void {
    this.#now = this.#now.with(played.site, act.runs[index]?.receipts ?? []);
    if (this.acts.has(played.id) || !same(act, played.act)) this.acts.set(played.id, act);
  }

  #actsBefore(id: string): Act[] {
    const before = this.history.slice(
      0,
      this.history.findIndex((each) => each.id === id),
    );
    return before
      .map((each) => this.acts.get(each.id) ?? each.act)
      .filter((act) => !isPreview(act));
  }

  /** Someone who was put out of the fight by hand must not be left in it because a number has moved. */
  #wokenBy({ played: { site }, run, before, unrecorded }: PastRun, now: Overlay): Ref | undefined {
    const applied = unrecorded.length > 0 ? before.with(site, run.receipts) : before;
    const isOut = (state: Overlay, ref: Ref): boolean =>
      site.world.has(ref) && this.ruleset.party.isOvercome(state.world(site).actor(ref));
    return unrecorded.find(
      (edit) =>
        !isOut(applied, edit.actor) &&
        isOut(applied.with(site, [edit]), edit.actor) &&
        !isOut(now, edit.actor),
    )?.actor;
  }
}

function changedSince({ played: { site } }: PastRun, ref: Ref): Text {
  const name = site.world.has(ref) ? site.world.actor(ref).name : text("BB.Tracker.name");
  return text("BB.Problem.changedSince", { name });
}

/** Gear and credits cannot go back to whoever has been deleted, nor come back from them. */
function lostGoods({ played: { site }, run: { receipts }, before }: PastRun): Text | null {
  const world = before.world(site);
  const exists = ({ actor, item }: Edit): boolean =>
    actor === world.encounter?.id ||
    (world.has(actor) && (item === null || world.actor(actor).items.some(({ id }) => id === item)));
  const transfers = receipts.filter(({ changes }) => changes.some(isTransfer));
  return transfers.some(exists) && !transfers.every(exists) ? text("BB.Problem.tradeGone") : null;
}
