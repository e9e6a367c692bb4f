import { localize } from "../../../host/localize.ts";
import { chosenVisibility } from "../../../host/visibility.ts";
import { withDice } from "../../../play/dice.ts";
import { parseFormula, roll } from "../../../rules/core/dice.ts";
import { UserError } from "../../../rules/core/text.ts";
import { levelOf } from "../../../rules/saga/building/character.ts";
import { type Draft, newDraft, type Slot, withPicks } from "../../../rules/saga/building/draft.ts";
import { finishLevel } from "../../../rules/saga/building/finish.ts";
import type { Listed } from "../../../rules/saga/building/offers.ts";
import { type Plan, planLevel } from "../../../rules/saga/building/plan.ts";
import { rollScores } from "../../../rules/saga/building/scores.ts";
import { averageOf, type Stage } from "../../../rules/saga/building/stages.ts";
import { sagaModel } from "../../../rules/saga/model.ts";
import type { SagaItem } from "../../../rules/saga/model/items.ts";
import { picked } from "./edits.ts";
import { type Shelf, stock } from "./library.ts";
import { type SavedDraft, savedDraftOf, saveDraft } from "./saved-drafts.ts";
import { changeCharacter, characterOf } from "./store.ts";

/** One level in the making for one actor. It writes nothing to the actor until it is finished. */
export class Levelling {
  readonly actor: Actor.Implementation;
  readonly level: number;
  shelf: Shelf;
  draft: Draft;
  stage: Stage;
  unlisted: SavedDraft["unlisted"];
  readonly #rolls: Roll.Any[];

  constructor(actor: Actor.Implementation, shelf: Shelf) {
    const character = characterOf(actor);
    this.actor = actor;
    this.shelf = shelf;
    this.level = levelOf(character) + 1;
    const found = savedDraftOf(actor);
    const saved = found?.level === this.level ? found : null;
    this.draft = saved?.draft ?? newDraft(character);
    this.stage = saved?.stage ?? (this.level === 1 ? "species" : "class");
    this.unlisted = saved?.unlisted ?? {};
    this.#rolls = saved?.rolls.map((json) => Roll.fromJSON(json)) ?? [];
  }

  save(): Promise<void> {
    const { actor, level, stage, draft, unlisted } = this;
    const rolls = this.#rolls.map((each) => JSON.stringify(each));
    return saveDraft(actor, { level, stage, draft, rolls, unlisted });
  }

  /** False once the actor has gained or lost a level in some other way. */
  get isCurrent(): boolean {
    return levelOf(characterOf(this.actor)) + 1 === this.level;
  }

  get plan(): Plan {
    return planLevel(characterOf(this.actor), this.draft, this.shelf);
  }

  pick(step: Listed | Slot, item: SagaItem): void {
    this.draft = picked(this.draft, this.plan, step, item);
  }

  async rollScores(): Promise<void> {
    const rolled = await withDice(rollScores(""), this.#rolls, true);
    this.draft = { ...this.draft, rolled };
  }

  async rollHitPoints(): Promise<void> {
    const hitPoints = await this.#roll(`d${this.draft.class?.system.hitDie}`);
    this.draft = { ...this.draft, hitPoints };
  }

  takeAverage(): void {
    this.draft = { ...this.draft, hitPoints: averageOf(this.draft.class?.system.hitDie ?? 1) };
  }

  async rollCredits(): Promise<void> {
    const { dice = "", times = 0 } = this.draft.class?.system.credits ?? {};
    const credits = (await this.#roll(dice)) * times;
    this.draft = { ...this.draft, credits };
  }

  async #roll(dice: string): Promise<number> {
    return (await withDice(roll("", "", parseFormula(dice)), this.#rolls, true)).total;
  }

  /** Writes the level, and posts every roll that was made for it, rerolls too. */
  async finish(): Promise<void> {
    const { actor, level, shelf } = this;
    const { species, class: entry, picks } = this.draft;
    for (const each of level === 1 ? [species, entry] : []) if (each) await stock(shelf, each);
    const naturalWeapon = await Promise.all(picks.naturalWeapon.map((each) => stock(shelf, each)));
    const draft = withPicks(this.draft, "naturalWeapon", naturalWeapon);

    await changeCharacter(actor, (character) => {
      if (!this.isCurrent) throw new UserError("SAGA.Build.levelChanged", { name: actor.name });
      return finishLevel(planLevel(character, draft, shelf));
    });
    await saveDraft(actor, null);
    if (this.#rolls.length === 0) return;
    await ChatMessage.implementation.create({
      speaker: ChatMessage.getSpeaker({ actor, token: actor.token }),
      flavor: foundry.utils.escapeHTML(localize("SAGA.Build.rollsFor", { level })),
      rolls: this.#rolls,
      ...chosenVisibility(!sagaModel.actorTypes[actor.type]?.hero),
    });
  }
}
