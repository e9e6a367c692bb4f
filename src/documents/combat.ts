import { seatStateOf } from "../play/clock.ts";
import type { ActionOptions } from "../play/perform.ts";
import { reporting } from "../play/report.ts";
import { endEncounterFor, keepTime, undoLastTurn } from "../play/turns.ts";
import { compareSeats, type SeatState } from "../rules/core/clock.ts";

/** The rules keep the time. Foundry's controls ask them to, through a card like any other. */
export class BladeCombat<out S extends Combat.SubType = Combat.SubType> extends Combat<S> {
  protected override _sortCombatants(
    a: Combatant.Implementation,
    b: Combatant.Implementation,
  ): number {
    // Until they have rolled, a list by name is easier on the eye than one by id.
    const seat = (each: Combatant.Implementation): SeatState & { id: string } => {
      const state = seatStateOf(each);
      return { ...state, id: `${state.initiative === null ? each.name : ""}${each.id}` };
    };
    return compareSeats(seat(a), seat(b));
  }

  override rollInitiative(ids: string | string[]): Promise<this> {
    const targets = [ids]
      .flat()
      .flatMap((id) => this.combatants.get(id)?.actor ?? [])
      .filter(({ isOwner }) => isOwner);
    return targets.length > 0
      ? this.#keepTime("rollInitiative", { targets })
      : Promise.resolve(this);
  }

  override startCombat(): Promise<this> {
    return this.#keepTime("startCombat");
  }

  override nextTurn(): Promise<this> {
    if (!this.started) return this.startCombat();
    return this.#keepTime(game.user.isGM ? "nextTurn" : "endTurn");
  }

  override nextRound(): Promise<this> {
    return this.started ? this.#keepTime("nextRound") : this.startCombat();
  }

  override async previousTurn(): Promise<this> {
    const undone = await reporting(() => undoLastTurn(this));
    return undone === false ? super.previousTurn() : this;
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
