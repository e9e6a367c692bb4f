import { applyDelta } from "../../common/delta.ts";
import {
  asData,
  asList,
  getProperty,
  isData,
  isSame,
  type Data,
  asText,
} from "../../common/objects.ts";
import type { Kind } from "../../common/protocol.ts";
import { placeableOf, type Token } from "../canvas.ts";
import { classOf } from "../config.ts";
import { welcome } from "../connection.ts";
import { ObjectField, type Schema, NumberField } from "../data/fields.ts";
import { flag, group, id, number, object, optionalText, text, list } from "../data/shorthand.ts";
import { Hooks } from "../hooks.ts";
import { world } from "../world.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { TableDocument } from "./document.ts";
import type { Point } from "./grid.ts";
import { ANIMATION_MS, completePath, movementIn, planMovement } from "./movement.ts";
import { positionOf, type Position } from "./movement.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

/** The fields that a token shares with an actor's prototype token. */
export function tokenFields(): Schema {
  const { primaryTokenAttribute, secondaryTokenAttribute } = welcome.manifest;
  return {
    name: text(),
    actorLink: flag(),
    disposition: number(-1),
    displayName: number(),
    displayBars: number(),
    width: number(1),
    height: number(1),
    lockRotation: flag(),
    texture: group({ src: optionalText() }),
    sight: group({
      enabled: flag(),
      range: new NumberField({ initial: 0 }),
      visionMode: text("basic"),
      saturation: number(),
    }),
    bar1: group({ attribute: optionalText(primaryTokenAttribute) }),
    bar2: group({ attribute: optionalText(secondaryTokenAttribute) }),
    flags: object(),
  };
}

export class TokenDocument extends TableDocument {
  static override documentName: Kind = "Token";
  declare readonly parent: Scene;
  declare level?: string | null;
  declare movementAction: string;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare sight: { enabled: boolean };
  declare disposition: number;
  declare displayBars: number;
  declare texture: { src: string | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  /** Where the token seems to be while it animates. */
  declare private lagging?: Position;
  declare private synthetic?: { actor: Actor; source: Data };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...tokenFields(),
      actorId: id(),
      delta: new ObjectField({ nullable: true }),
      x: number(),
      y: number(),
      elevation: number(),
      hidden: flag(),
      movementAction: optionalText(),
      _movementHistory: list(object()),
      ...(welcome.generation === 14 && { level: id() }),
    };
  }

  protected override _initialize(): void {
    super._initialize();
    Object.assign(this, this.lagging);
    this.movementAction ??= "walk";
  }

  getCenterPoint({ x, y }: Point = this): Point {
    const { size } = this.parent.grid;
    return { x: x + (this.width * size) / 2, y: y + (this.height * size) / 2 };
  }

  getCompleteMovementPath(waypoints: Data[]): Position[] {
    return completePath(this, waypoints);
  }

  get movementHistory(): Position[] {
    return asList(this._source._movementHistory).map((each) => ({ ...each, ...positionOf(each) }));
  }

  async move(waypoints: Data | Data[]): Promise<boolean> {
    for (const { action, ...to } of [waypoints].flat()) {
      if (!(await this.update(to, { movement: { [asText(this.id)]: action ? { action } : {} } })))
        return false;
    }
    return true;
  }

  /** Takes back that move and all that came after it. */
  async revertRecordedMovement(movementId: string): Promise<boolean> {
    const history = this.movementHistory;
    const keeps = history.findIndex((each) => each.movementId === movementId);
    const before = keeps >= 0 && history[Math.max(0, keeps - 1)];
    if (!before) return false;
    const { x, y, elevation } = before;
    return !!(await this.update(
      { x, y, elevation },
      { movement: { [asText(this.id)]: { method: "undo", keeps } } },
    ));
  }

  override allowsUpdate(changed: Data, options: Data): boolean {
    planMovement(this, changed, options);
    const movement = movementIn(options, this);
    return !movement || Hooks.call("preMoveToken", this, movement, options);
  }

  /** Gives the move that an update made, if any, and holds the prepared position back a moment. */
  startMoving(options: Data): Data | undefined {
    const movement = movementIn(options, this);
    if (!movement || !this.object) return movement;
    const origin = (this.lagging = positionOf(asData(movement.origin)));
    Object.assign(this, origin);
    setTimeout(() => {
      if (this.lagging !== origin) return;
      this.lagging = undefined;
      Object.assign(this, positionOf(this._source));
    }, ANIMATION_MS);
    return movement;
  }

  get baseActor(): Actor | undefined {
    return world.actors.get(this.actorId);
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (!this.synthetic) {
      const source = applyDelta(base._source, this._source.delta);
      const actor = new (classOf("Actor"))(source, { parent: this, unprepared: true }) as Actor;
      // Remembered before it prepares, in case its preparation asks the token for it.
      this.synthetic = { actor, source };
      actor.prepareData();
    }
    return this.synthetic.actor;
  }

  /** Brings the token's own actor up to date, and returns it if it changed. */
  refreshActor(): Actor | undefined {
    if (!this.synthetic || !this.baseActor) return undefined;
    const source = applyDelta(this.baseActor._source, this._source.delta);
    if (isSame(source, this.synthetic.source)) return undefined;
    this.synthetic.source = source;
    this.synthetic.actor.replaceSource(source);
    return this.synthetic.actor;
  }

  override prepareEmbeddedDocuments(): void {
    this.refreshActor();
  }

  override getEmbeddedDocument(kind: string): TableDocument | undefined {
    if (kind !== "Actor" || this.actorLink)
      throw new Error(`${this.uuid} has no ${kind} of its own.`);
    return this.actor ?? undefined;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  get object(): Token | null {
    return this.parent === world.scenes.viewed ? placeableOf(this) : null;
  }
  get combatant(): Combatant | null {
    // By id alone, as Foundry is believed to: a copy of the scene has tokens with the same ids.
    return world.combats.viewed?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  getBarAttribute(
    bar: "bar1" | "bar2",
  ): { type: string; attribute: string; value: number; max: number } | null {
    const { attribute } = this[bar];
    const found = attribute ? getProperty(this.actor?.system, attribute) : undefined;
    if (!attribute || !isData(found) || !("value" in found && "max" in found)) return null;
    return { type: "bar", attribute, value: Number(found.value), max: Number(found.max) };
  }

  async toggleCombatant(): Promise<void> {
    if (this.combatant) return void (await this.combatant.delete());
    const sceneId = this.parent.id;
    if (!world.combats.viewed) await classOf("Combat").create({ scene: sceneId, active: true });
    const data = { sceneId, tokenId: this.id, actorId: this.actorId, hidden: this.hidden };
    await world.combats.viewed?.createEmbeddedDocuments("Combatant", [data]);
  }

  override _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    const [ground] = asList(this.parent._source.levels);
    if (ground && !this.level) this.updateSource({ level: ground._id });
    return super._preCreate(data, options, user);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this.synthetic?.actor.apps ?? {})) void app.close();
    placeableOf(this).release();
    placeableOf(this).setTarget(false, { releaseOthers: false });
  }

  override async _preDelete(options: Data, user: User): Promise<boolean | undefined> {
    const verdict = await super._preDelete(options, user);
    if (verdict !== false && user.isGM) await this.combatant?.delete();
    return verdict;
  }
}
