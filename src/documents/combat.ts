import { ActorModel } from "../data/actor-model.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { editByHand } from "../play/by-hand.ts";
import { isReferee } from "../play/referee/tab.ts";
import { reporting } from "../play/report.ts";

export class BladeCombat<out S extends Combat.SubType = Combat.SubType> extends Combat<S> {
  /** Every client sorts for itself, so the order must be the same in every language. */
  protected override _sortCombatants(
    a: Combatant.Implementation,
    b: Combatant.Implementation,
  ): number {
    const count = (each: Combatant.Implementation): number => each.initiative ?? -Infinity;
    const tieBreak = (each: Combatant.Implementation): number =>
      each.getFlag(SYSTEM_ID, "tieBreak") ?? 0;
    const name = (each: Combatant.Implementation): string => `${each.name} ${each.id}`;
    return count(b) - count(a) || tieBreak(b) - tieBreak(a) || (name(a) < name(b) ? -1 : 1);
  }

  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...args);
    if (!isReferee()) return;
    for (const { actor } of this.combatants) {
      if (actor?.system instanceof ActorModel) {
        void reporting(() => editByHand(actor, "endEncounter", ""));
      }
    }
  }
}
