import { asData } from "../../common/objects.ts";
import type { Kind } from "../../common/protocol.ts";
import { CONFIG } from "../config.ts";
import type { Schema } from "../data/fields.ts";
import { flag, id, object, optionalNumber, optionalText, text } from "../data/shorthand.ts";
import { Roll } from "../dice.ts";
import { world } from "../world.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { TableDocument } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends TableDocument {
  static override documentName: Kind = "Combatant";
  declare readonly parent: Combat;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      type: text("base"),
      system: object(),
      name: text(),
      img: optionalText(),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      initiative: optionalNumber(),
      hidden: flag(),
      defeated: flag(),
    };
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  get combat(): Combat {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return world.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? world.actors.get(this.actorId) ?? null;
  }
  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  _getInitiativeFormula(): string {
    return CONFIG.Combat.initiative.formula ?? "";
  }

  async rollInitiative(formula?: string): Promise<unknown> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }

  getInitiativeRoll(formula?: string): Roll {
    const data: unknown = Object.assign({}, this.actor?.getRollData());
    return new Roll(formula ?? this._getInitiativeFormula(), asData(data));
  }
}
