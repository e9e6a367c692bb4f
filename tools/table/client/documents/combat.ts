import { asData, asList, asText, merge, type Data } from "../../common/objects.ts";
import type { Kind, Operation } from "../../common/protocol.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { classOf } from "../config.ts";
import { welcome } from "../connection.ts";
import type { Collection } from "../data/collection.ts";
import type { Schema } from "../data/fields.ts";
import { flag, id, list, number, object, optionalNumber, text } from "../data/shorthand.ts";
import { Roll } from "../dice.ts";
import { Hooks } from "../hooks.ts";
import { utils } from "../utils.ts";
import { me, world } from "../world.ts";
import type { Combatant } from "./combatant.ts";
import { TableDocument } from "./document.ts";
import { ChatMessage } from "./message.ts";
import type { Scene } from "./scene.ts";

interface Moment {
  round: number;
  turn: number | null;
  combatantId: string | null;
}

export class Combat extends TableDocument {
  static override documentName: Kind = "Combat";
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare combatants: Collection<Combatant>;
  declare current: Moment;
  declare previous: Moment | undefined;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      type: text("base"),
      system: object(),
      scene: id(),
      active: flag(),
      round: number(),
      turn: optionalNumber(),
      combatants: list(object()),
    };
  }

  get scene(): Scene | null {
    return world.scenes.get(asText(this._source.scene)) ?? null;
  }
  set scene(_: unknown) {
    // The id stays in the source.
  }
  get started(): boolean {
    return this.round > 0;
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    this.previous = this.current;
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Unbound on purpose: Foundry gives the comparison no `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current = { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
    return this.turns;
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    const gap = (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity);
    return gap || (asText(a.id) > asText(b.id) ? 1 : -1);
  }

  getCombatantsByActor(actor: TableDocument): Combatant[] {
    return this.combatants.filter((c) =>
      actor.parent ? c.actor === actor : c.actorId === actor.id,
    );
  }

  /** Keeps the turn with the same combatant when the order changes. */
  override beforeChildWrite({ action, entries, options }: Operation): void {
    const acting = this.combatant;
    if (!acting || "combatTurn" in options) return;
    const byId = new Map(asList(this.toObject().combatants).map((c) => [c._id, c]));
    for (const entry of entries) {
      if (action === "delete") byId.delete(entry._id);
      else byId.set(entry._id, merge(asData(byId.get(entry._id)), entry));
    }
    const after = new (classOf("Combat"))({ ...this._source, combatants: [...byId.values()] });
    if (!(after instanceof Combat)) return;
    const turn = after.turns.findIndex((combatant) => combatant.id === acting.id);
    options.combatTurn = turn >= 0 ? turn : (this.turn ?? 0) % Math.max(1, after.turns.length);
  }

  async rollInitiative(ids: string | string[], options: Data = {}): Promise<this> {
    const rolled: { combatant: Combatant; roll: Roll }[] = [];
    for (const combatant of [ids].flat().map((each) => this.combatants.get(each))) {
      if (!combatant?.isOwner) continue;
      const roll: unknown = combatant.getInitiativeRoll(asText(options.formula) || undefined);
      if (!(roll instanceof Roll)) throw new Error("getInitiativeRoll must return a Roll at once.");
      rolled.push({ combatant, roll: await roll.evaluate() });
    }
    const totals = rolled.map((r) => ({ _id: r.combatant.id, initiative: r.roll.total }));
    const keepIndex = options.updateTurn === false ? { combatTurn: this.turn } : {};
    await this.updateEmbeddedDocuments("Combatant", totals, keepIndex);
    for (const { combatant, roll } of rolled) {
      const { name, actor, token } = combatant;
      const speaker = ChatMessage.getSpeaker({
        actor: actor ?? undefined,
        token: token ?? undefined,
      });
      const flavor = `${utils.escapeHTML(name)} rolls for initiative.`;
      await roll.toMessage({ speaker, flavor, ...asData(options.messageOptions) });
    }
    return this;
  }

  private unrolledIds(test: (combatant: Combatant) => boolean): string[] {
    const unrolled = this.combatants.filter((c) => c.isOwner && c.initiative === null && test(c));
    return unrolled.map((combatant) => asText(combatant.id));
  }
  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(this.unrolledIds(Boolean), options);
  }
  rollNPC(options?: Data): Promise<this> {
    const ids = this.unrolledIds(({ isNPC }) => isNPC);
    return this.rollInitiative(ids, options);
  }
  async resetAll(): Promise<this> {
    const cleared = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", cleared, {
      combatTurn: this.started ? 0 : null,
    });
    return this;
  }
  async setInitiative(combatantId: string, initiative: number): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: combatantId, initiative }]);
  }

  private async moveTo(
    hook: string,
    round: number,
    turn: number | null,
    direction: number,
  ): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
  startCombat(): Promise<this> {
    return this.moveTo("combatStart", 1, 0, 1);
  }
  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this.moveTo("combatTurn", this.round, turn, 1);
  }
  previousTurn(): Promise<this> {
    if (!this.turn) return this.previousRound();
    return this.moveTo("combatTurn", this.round, this.turn - 1, -1);
  }
  nextRound(): Promise<this> {
    return this.moveTo("combatRound", this.round + 1, 0, 1);
  }
  previousRound(): Promise<this> {
    const round = Math.max(0, this.round - 1);
    return this.moveTo("combatRound", round, round ? this.turns.length - 1 : null, -1);
  }
  async endCombat(): Promise<this> {
    const question = { window: { title: "End combat" }, content: "<p>End this encounter?</p>" };
    if (await DialogV2.confirm(question)) await this.delete();
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const { previous, current } = this;
    if (!previous || !("round" in changed || "turn" in changed)) return;
    if (options.turnEvents === false) return;
    if (me().isActiveGM) void this.runTurnEvents(previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  private async runTurnEvents(from: Moment, to: Moment): Promise<void> {
    if ((to.round - from.round || (to.turn ?? 0) - (from.turn ?? -1)) <= 0) return;
    // Nobody waits for these, so they must not be over when the update resolves.
    await new Promise((resolve) => setTimeout(resolve));
    const context = ({ round, turn }: Moment): Data => ({ round, turn, skipped: false });
    const [ended, begun] = [from, to].map((moment) => this.combatants.get(moment.combatantId));
    if (ended && from.round) await this._onEndTurn(ended, context(from));
    if (to.round > from.round) {
      if (from.round) await this._onEndRound(context(from));
      await this._onStartRound(context(to));
    }
    for (const { token } of welcome.generation === 14 ? this.combatants : begun ? [begun] : [])
      if (token?.movementHistory.length) await token.update({ _movementHistory: [] });
    if (begun) await this._onStartTurn(begun, context(to));
  }

  _onEndTurn(combatant: Combatant, context: Data): Promise<void>;
  async _onEndTurn(): Promise<void> {}
  _onEndRound(context: Data): Promise<void>;
  async _onEndRound(): Promise<void> {}
  _onStartRound(context: Data): Promise<void>;
  async _onStartRound(): Promise<void> {}
  _onStartTurn(combatant: Combatant, context: Data): Promise<void>;
  async _onStartTurn(): Promise<void> {}
}
