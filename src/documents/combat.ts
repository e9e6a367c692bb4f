import { clockOf, rulesetOf, seatStateOf } from "../play/encounter.ts";
import type { ActionOptions } from "../play/perform.ts";
import { reporting } from "../play/report.ts";
import { endEncounterFor, goBackATurn, keepTime } from "../play/turns.ts";
import { compareCombatants, type InitiativeState } from "../rules/core/encounter.ts";

/** The rules keep the time. Foundry's controls ask them to, through a card like any other. */
export class BladeCombat<out S extends Combat.SubType = Combat.SubType> extends Combat<S> {
  protected override _sortCombatants(
    a: Combatant.Implementation,
    b: Combatant.Implementation,
  ): number {
    // Until they have rolled, a list by name is easier on the eye than one by id.
    const seat = (each: Combatant.Implementation): InitiativeState & { id: string } => {
      const state = seatStateOf(each);
      return { ...state, id: `${state.initiative === null ? each.name : ""}${each.id}` };
    };
    return compareCombatants(seat(a), seat(b));
  }

  /** A row that the rules do not play gets Foundry's plain roll. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const { seats } = clockOf(this, rulesetOf(this));
    const rows = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const isPlayed = ({ id }: Combatant.Implementation): boolean =>
      !!rulesetOf(this) && seats.some((seat) => seat.id === id);
    const others = rows.filter((row) => !isPlayed(row)).flatMap(({ id }) => id ?? []);
    if (others.length > 0) await super.rollInitiative(others, { formula: "1d20" });
    const targets = rows.flatMap((row) => (isPlayed(row) && row.actor?.isOwner ? row.actor : []));
    return targets.length > 0 ? this.#keepTime("rollInitiative", { targets }) : this;
  }

  /** Foundry's own would also go back to the top of the order, and so begin a turn again. */
  override async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  override startCombat(): Promise<this> {
    return rulesetOf(this) ? this.#keepTime("startCombat") : super.startCombat();
  }

  override nextTurn(): Promise<this> {
    if (!rulesetOf(this)) return super.nextTurn();
    if (!this.started) return this.startCombat();
    return this.#keepTime(game.user.isGM ? "nextTurn" : "endTurn");
  }

  override nextRound(): Promise<this> {
    if (!rulesetOf(this)) return super.nextRound();
    return this.started ? this.#keepTime("nextRound") : this.startCombat();
  }

  override async previousTurn(): Promise<this> {
    if (!rulesetOf(this)) return super.previousTurn();
    if (this.started) await reporting(() => goBackATurn(this));
    return this;
  }

  override previousRound(): Promise<this> {
    if (!rulesetOf(this)) return super.previousRound();
    return this.#keepTime("previousTurn", { choices: { wholeRound: true } });
  }

  async #keepTime(...[action, options]: [string, ActionOptions?]): Promise<this> {
    await reporting(() => keepTime(this, action, options));
    return this;
  }

  /** Done by the tab that deletes it, which is sure to be there. */
  override async delete(...options: Parameters<Combat["delete"]>): Promise<this | undefined> {
    const actors = this.combatants.map(({ actor }) => actor);
    const deleted = await super.delete(...options);
    if (deleted) await endEncounterFor(actors);
    return deleted;
  }
}
