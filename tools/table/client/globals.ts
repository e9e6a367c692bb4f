/** The globals that a system finds in Foundry. Any name not listed here throws when read. */
import Handlebars from "handlebars";
import type { Data } from "../common/objects.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { ContextMenu } from "./apps/context-menu.ts";
import { registerCoreSheets } from "./apps/core-sheets.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { DocumentSheetConfig } from "./apps/sheet-config.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { loadTemplates, renderTemplate } from "./apps/templates.ts";
import { CONFIG, CONST } from "./config.ts";
import { welcome } from "./connection.ts";
import {
  AnyField,
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { Die, Roll } from "./dice.ts";
import { Actor, Item } from "./documents/actor.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { ActiveEffect } from "./documents/effect.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { ChatMessage } from "./documents/message.ts";
import {
  ModifyMovementCost,
  RegionBehavior,
  RegionBehaviorType,
  RegionDocument,
} from "./documents/region.ts";
import { Level, Scene, WallDocument } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { Macro, User } from "./documents/user.ts";
import { deletion } from "./documents/writes.ts";
import { enrichHTML } from "./enrich.ts";
import { Hooks } from "./hooks.ts";
import { fromUuid, fromUuidSync } from "./packs.ts";
import { getDragData } from "./page/dom.ts";
import { TokenRuler } from "./page/ruler.ts";
import { strict, strictTree } from "./strict.ts";
import { utils } from "./utils.ts";

// These three start empty, and main.ts fills them at the moments when Foundry does.
export const game = strict<Data>("game", {});
export const ui = strict<Data>("ui", {});
export const canvas = strict<Data>("canvas", {});

const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RegionBehavior,
  RegionDocument,
  Scene,
  TokenDocument,
  User,
  WallDocument,
};

const foundry = strictTree("foundry", {
  abstract: { DataModel, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    handlebars: { loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: {
      ContextMenu,
      FormDataExtended,
      TextEditor: { implementation: { enrichHTML, getDragEventData: getDragData } },
    },
  },
  canvas: { placeables: { tokens: { TokenRuler } } },
  data: {
    fields: {
      AnyField,
      ArrayField,
      BooleanField,
      HTMLField,
      NumberField,
      ObjectField,
      SchemaField,
      StringField,
    },
    regionBehaviors: { RegionBehaviorType },
  },
  dice: { Roll, terms: { Die } },
  documents,
  utils: { ...utils, fromUuid, fromUuidSync },
});

export function installGlobals(): void {
  for (const each of [...Object.values(documents), Level]) {
    CONFIG[each.documentName].documentClass = each;
  }
  CONFIG.Token.rulerClass = TokenRuler;
  registerCoreSheets();
  CONFIG.RegionBehavior.dataModels.modifyMovementCost = ModifyMovementCost;
  Object.assign(globalThis, documents, { foundry, game, ui, canvas, CONFIG, CONST });
  Object.assign(globalThis, { Handlebars, Roll, fromUuid, fromUuidSync });
  Object.assign(globalThis, { Hooks: strict("Hooks", Hooks) });
  if (welcome.generation === 14) Object.assign(globalThis, { _del: deletion });
}
