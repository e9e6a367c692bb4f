import * as v from "valibot";
import { ActorModel } from "../data/actor-model.ts";
import { offeredTypes } from "../data/chosen-ruleset.ts";
import { refOf } from "../data/refs.ts";
import { floatOverTokens } from "../host/canvas.ts";
import { systemPath, TAB_ID } from "../host/system.ts";
import { modelOf } from "../play/actors.ts";
import { editByHand } from "../play/by-hand.ts";
import type { Card } from "../play/cards.ts";
import { mayWrite } from "../play/format-guard.ts";
import { conditionsOf, mirrorConditions } from "../play/icons.ts";
import { type ActionOptions, perform } from "../play/perform.ts";
import { seesNumbersOf } from "../play/permissions.ts";
import { followMaximums, poolOf } from "../play/pools.ts";
import { reporting } from "../play/report.ts";
import { refitSight, resizeTokens, tokenDefaults, visionOf } from "../play/tokens.ts";
import { isRecord } from "../rules/core/records.ts";
import { signed } from "../rules/core/text.ts";

export class BladeActor<out S extends Actor.SubType = Actor.SubType> extends Actor<S> {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, createOptions, { ...offeredTypes(this.TYPES), ...options });
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = systemPath(`icons/default/${data?.type ?? "character"}.svg`);
    return { img, texture: { src: img } };
  }

  /** What the ruleset has derived: defenses, attacks, skills and so on, each with its making. */
  get stats(): object {
    return modelOf(this).stats;
  }

  override getRollData(): Record<string, unknown> {
    const model = this.system;
    if (!(model instanceof ActorModel)) return { ...super.getRollData() };
    return {
      ...structuredClone(model.stored),
      ...model.ruleset.rollData(model.stats, model.stored),
    };
  }

  /** Takes one of the ruleset's actions. Resolves to its card, or to null if it did not happen. */
  act(action: string, options: ActionOptions = {}): Promise<Card | null> {
    return reporting(() => perform(this, action, options));
  }

  /** The token's bars go through the rules, so that 0 hit points means what it should. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const pool = this.system instanceof ActorModel && poolOf(this.system, attribute);
    if (!pool) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const by = isDelta ? value : value - pool.value;
    await reporting(() => editByHand(this, "changePool", attribute, { by }));
    return this;
  }

  /** The status menu changes the actor's state, and the icons follow from that. */
  override async toggleStatusEffect(
    id: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const conditions = this.system instanceof ActorModel ? this.system.ruleset.conditions : [];
    if (!conditions.some((each) => each.id === id)) return super.toggleStatusEffect(id, options);
    const active = options.active ?? !this.statuses.has(id);
    await reporting(() => editByHand(this, "setCondition", id, { active }));
    await mirrorConditions(this, active ? [] : [id]);
    return this.statuses.has(id);
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | void> {
    if (!mayWrite(this, options) || (await super._preCreate(data, options, user)) === false)
      return false;
    if (!(this.system instanceof ActorModel)) return;
    this.updateSource({ prototypeToken: tokenDefaults(this.system) });
    // A copy, or an actor from a compendium, keeps the token that it came with.
    if (data.prototypeToken) this.updateSource({ prototypeToken: data.prototypeToken });
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | void> {
    if (!mayWrite(this, options, changes.system)) return false;
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const renames = changes.name && !this.isToken && this.prototypeToken.name === this.name;
    if (renames && !changes.prototypeToken?.name)
      foundry.utils.setProperty(changes, "prototypeToken.name", changes.name);
    const model = this.system;
    if (!(model instanceof ActorModel) || !changes.system) return;
    followMaximums(model, changes);
    const health = poolOf(model, model.ruleset.pools[0] ?? "");
    // Options reach every client. `userId` could not tell one user's two tabs apart.
    const before = {
      tab: TAB_ID,
      space: model.ruleset.space(model.stored),
      health,
      vision: visionOf(model),
      conditions: conditionsOf(model),
    };
    // Several actors that are updated at once share their options.
    foundry.utils.setProperty(options, `before.${this.id}`, before);
  }

  protected override _onUpdate(
    ...[changed, options, userId]: Parameters<Actor["_onUpdate"]>
  ): void {
    super._onUpdate(changed, options, userId);
    const model = this.system;
    const before: unknown = foundry.utils.getProperty(options, `before.${this.id}`);
    if (!(model instanceof ActorModel) || !isRecord(before)) return;

    this.#floatHealth(model, before.health);
    if (before.tab !== TAB_ID) return;
    void mirrorConditions(this, v.parse(v.array(v.string()), before.conditions));
    if (before.vision !== visionOf(model)) void refitSight(model);
    if (before.space !== model.ruleset.space(model.stored)) void resizeTokens(model);
  }

  #floatHealth(model: ActorModel, before: unknown): void {
    const now = poolOf(model, model.ruleset.pools[0] ?? "");
    if (!now || !isRecord(before) || before.max !== now.max) return;
    const change = now.value - Number(before.value);
    if (change === 0 || !seesNumbersOf(refOf(this))) return;
    floatOverTokens(this, signed(change), change < 0 ? "#ff6b5e" : "#6fe39a");
  }
}
