import { ActorModel } from "../data/actor-model.ts";
import { isLoading } from "../data/loading.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { actorStateOf } from "../play/actors.ts";

export class BladeCombatant<
  out S extends Combatant.SubType = Combatant.SubType,
> extends Combatant<S> {
  /** A hidden token's row is hidden with it. */
  override get visible(): boolean {
    return super.visible && (this.isOwner || !this.token?.hidden);
  }

  override get isDefeated(): boolean {
    const model = this.actor?.system;
    return (
      super.isDefeated ||
      (model instanceof ActorModel && !isLoading() && model.rules.isDefeated(actorStateOf(model)))
    );
  }

  /** For a module that rolls for one combatant. With a formula of its own, it gets Foundry's plain roll. */
  override async rollInitiative(formula?: string): Promise<this | undefined> {
    if (formula || !this.parent || !this.id) return super.rollInitiative(formula);
    await this.parent.rollInitiative(this.id);
    return this;
  }

  /** Initiative that is typed in gets its tie-break too, as it stands now. */
  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Combatant["_preUpdate"]>
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const [model, rank] = [this.actor?.system, `flags.${SYSTEM_ID}.seat.rank`];
    if (
      typeof changes.initiative !== "number" ||
      foundry.utils.getProperty(changes, rank) !== undefined
    )
      return;
    if (!(model instanceof ActorModel)) return;
    foundry.utils.setProperty(
      changes,
      rank,
      model.ruleset.initiativeModifier?.(model.stats, model.stored) ?? 0,
    );
  }
}
