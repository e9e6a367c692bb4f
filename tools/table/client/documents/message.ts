import { asText, type Data } from "../../common/objects.ts";
import type { Kind } from "../../common/protocol.ts";
import { controlled, Token } from "../canvas.ts";
import { welcome } from "../connection.ts";
import type { Schema } from "../data/fields.ts";
import { flag, group, id, list, number, object, optionalText, text } from "../data/shorthand.ts";
import { Roll } from "../dice.ts";
import { enrichHTML } from "../enrich.ts";
import { Hooks } from "../hooks.ts";
import { h, trustedHtml } from "../page/dom.ts";
import { MODES, settings } from "../settings.ts";
import { me, world } from "../world.ts";
import type { Actor } from "./actor.ts";
import type { TokenDocument } from "./token.ts";
import { AuthoredDocument, type User } from "./user.ts";

export class ChatMessage extends AuthoredDocument {
  static override documentName: Kind = "ChatMessage";
  declare content: string;
  declare flavor: string;
  declare speaker: { alias: string | null };
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      type: text("base"),
      system: object(),
      style: number(),
      content: text(),
      flavor: text(),
      sound: optionalText(),
      speaker: group({ scene: id(), actor: id(), token: id(), alias: optionalText() }),
      whisper: list(text()),
      blind: flag(),
      rolls: list(text()),
      timestamp: number(),
    };
  }

  static override cleanData(data: Data = {}): Data {
    const rolls = (Array.isArray(data.rolls) ? data.rolls : []).map((roll: unknown) => {
      const json = typeof roll === "string" ? roll : JSON.stringify(roll);
      if (!Roll.fromJSON(json)._evaluated) throw new Error("A message's rolls must be evaluated.");
      return json;
    });
    return super.cleanData({ timestamp: Date.now(), ...data, rolls });
  }

  protected override _initialize(): void {
    super._initialize();
    this.rolls = this.rolls.map((json: unknown) => Roll.fromJSON(asText(json)));
  }

  static getSpeaker(given: { actor?: Actor; token?: TokenDocument | Token; alias?: string } = {}): {
    scene: string | null;
    actor: string | null;
    token: string | null;
    alias: string;
  } {
    const named = given.token instanceof Token ? given.token.document : given.token;
    const fallback = given.actor ? given.actor.token : [...controlled][0]?.document;
    const token = named ?? fallback;
    const actor = token?.actor ?? given.actor;
    return {
      scene: token?.parent?.id ?? world.scenes.viewed?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: given.alias ?? token?.name ?? actor?.name ?? me().name,
    };
  }

  /** What `@` names in a formula: the speaker's actor or, with none, the user's character. */
  static rollDataOf({ scene, token, actor }: Data): Data {
    const own = world.scenes.get(asText(scene))?.tokens.get(asText(token))?.actor;
    return {
      ...Object((own ?? world.actors.get(asText(actor)) ?? me().character)?.getRollData()),
    } as Data;
  }

  static getWhisperRecipients(name: string): User[] {
    return world.users.filter((user) => (name === "GM" ? user.isGM : user.name === name));
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    const otherName = welcome.generation === 13 ? "messageMode" : "rollMode";
    if (otherName in options) throw new Error(`v${welcome.generation} has no option ${otherName}.`);
    if (options[MODES.key]) this.updateSource(visibilityOf(asText(options[MODES.key])));
    return super._preCreate(data, options, user);
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }
  /** A whispered roll is listed for everyone, with its content hidden. */
  override get visible(): boolean {
    return this.isRoll || this.isAuthor || this.isContentVisible;
  }
  get isContentVisible(): boolean {
    if (!this.whisper.length || this.whisper.includes(welcome.userId)) return true;
    return this.isAuthor && !this.blind;
  }

  async renderHTML(): Promise<HTMLElement> {
    const content = h("div.message-content");
    const flavor = h("span.flavor-text");
    if (!this.isContentVisible) {
      flavor.append(`${this.author?.name} rolled in private.`);
      content.append("???");
    } else {
      // The server has sanitised both.
      flavor.append(trustedHtml(this.flavor));
      const rollData = this.content.includes("[[") ? ChatMessage.rollDataOf(this.speaker) : {};
      content.append(trustedHtml(await enrichHTML(this.content, { rollData })));
      if (!content.childElementCount) content.append(...this.rolls.map(drawRoll));
    }
    const time = new Date(this.timestamp).toLocaleTimeString([], { timeStyle: "short" });
    const element = h(
      "li.chat-message.message.flexcol",
      { "data-message-id": this.id },
      h(
        "header.message-header.flexrow",
        {},
        h("h4.message-sender", {}, this.isContentVisible ? this.alias : this.author?.name),
        h("span.message-metadata", {}, h("time.message-timestamp", {}, time)),
        flavor,
      ),
      content,
    );
    element.classList.toggle("whisper", this.whisper.length > 0);
    element.classList.toggle("blind", this.blind);
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject() });
    return element;
  }
}

function drawRoll({ formula, total }: Roll): HTMLElement {
  return h(
    "div.dice-roll",
    {},
    h("div.dice-formula", {}, formula),
    h("h4.dice-total", {}, `${total}`),
  );
}

function visibilityOf(given: string): Data {
  const mode = given === "roll" ? asText(settings.get("core", MODES.key)) : given;
  if (!(mode in MODES.choices)) throw new Error(`v${welcome.generation} has no mode "${mode}".`);
  if (mode.startsWith("self")) return { whisper: [welcome.userId], blind: false };
  const gms = /^(gm|blind)/.test(mode) ? ChatMessage.getWhisperRecipients("GM") : [];
  return { whisper: gms.map((user) => user.id), blind: mode.startsWith("blind") };
}
