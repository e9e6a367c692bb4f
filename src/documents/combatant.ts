import { ActorModel } from "../data/actor-model.ts";
import { SYSTEM_ID } from "../host/system.ts";

export class BladeCombatant<
  out S extends Combatant.SubType = Combatant.SubType,
> extends Combatant<S> {
  get #initiative(): { die: string; modifier: number } | null {
    const model = this.actor?.system;
    const found = model instanceof ActorModel && model.ruleset.initiative?.(model.stats);
    return found ? { die: found.die, modifier: found.sum.total } : null;
  }

  override getInitiativeRoll(formula?: string): Roll {
    const own = this.#initiative;
    if (formula || !own) return super.getInitiativeRoll(formula);
    return new Roll(`${own.die} ${own.modifier < 0 ? "-" : "+"} ${Math.abs(own.modifier)}`);
  }

  /** The modifier breaks ties. It is stored as it was, so that wounds do not shuffle the order. */
  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Combatant["_preUpdate"]>
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (typeof changes.initiative !== "number") return;
    const tieBreak = this.#initiative?.modifier ?? 0;
    foundry.utils.setProperty(changes, `flags.${SYSTEM_ID}.tieBreak`, tieBreak);
  }
}
