/* eslint-disable @typescript-eslint/require-await -- async wherever Foundry is */
import { asText, type Data } from "../../common/objects.ts";
import type { Kind } from "../../common/protocol.ts";
import { targets, type Token } from "../canvas.ts";
import { welcome } from "../connection.ts";
import type { Schema } from "../data/fields.ts";
import { id, name, number, object, text } from "../data/shorthand.ts";
import { world } from "../world.ts";
import type { Actor } from "./actor.ts";
import { TableDocument } from "./document.ts";
import { deletion } from "./writes.ts";

export const activeUserIds = new Set(welcome.activeUserIds);

export class User extends TableDocument {
  static override documentName: Kind = "User";
  declare role: number;
  declare hotbar: Record<string, string>;

  static override defineSchema(): Schema {
    const own = { name: name(), role: number(1), character: id(), hotbar: object() };
    return { ...super.defineSchema(), ...own };
  }

  get character(): Actor | null {
    return world.actors.get(asText(this._source.character)) ?? null;
  }
  set character(_: unknown) {
    // The id stays in the source, since actors load after users.
  }
  get isGM(): boolean {
    return this.role >= 3;
  }
  /** An assistant is taken to lack the permission to change settings. */
  can(permission: string): boolean {
    if (permission !== "SETTINGS_MODIFY")
      throw new Error(`${permission} is not on the practice table.`);
    return this.role === 4;
  }
  get active(): boolean {
    return activeUserIds.has(asText(this.id));
  }
  get isSelf(): boolean {
    return this.id === welcome.userId;
  }
  get isActiveGM(): boolean {
    return this === world.users.activeGM;
  }
  get targets(): Set<Token> {
    if (!this.isSelf) throw new Error("The practice table does not share other users' targets.");
    return targets;
  }

  override getUserLevel(user: User): number {
    return user === this ? 3 : 0;
  }

  assignHotbarMacro(
    macro: Macro | null,
    slot: number | string,
  ): Promise<TableDocument | undefined> {
    return this.update({ [`hotbar.${slot}`]: macro?.id ?? deletion });
  }
}

/** A document that belongs to whoever wrote it. */
export class AuthoredDocument extends TableDocument {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), author: text(welcome.userId) };
  }

  get author(): User | null {
    return world.users.get(asText(this._source.author)) ?? null;
  }
  set author(_: unknown) {
    // The id stays in the source.
  }
  get isAuthor(): boolean {
    return this._source.author === welcome.userId;
  }

  override getUserLevel(user: User): number {
    return user === this.author ? 3 : 0;
  }
}

export class Macro extends AuthoredDocument {
  static override documentName: Kind = "Macro";
  declare img: string;
  declare command: string;

  static override defineSchema(): Schema {
    const own = { name: name(), type: text("script"), command: text() };
    return { ...super.defineSchema(), ...own, img: text("icons/svg/dice-target.svg") };
  }

  async execute(scope: Data = {}): Promise<unknown> {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- a macro is its user's script
    const run = new Function("scope", `return (async () => {${this.command}\n})()`);
    return run.call(this, scope);
  }
}
