import type { ActorModel } from "./data/actor-model.ts";
import type { CardModel } from "./data/card.ts";
import type { ItemModel } from "./data/item-model.ts";
import type { BladeActor } from "./documents/actor.ts";
import type { BladeMessage } from "./documents/chat-message.ts";
import type { BladeCombat } from "./documents/combat.ts";
import type { BladeCombatant } from "./documents/combatant.ts";
import type { BladeItem } from "./documents/item.ts";
import type { Change } from "./rules/core/changes.ts";
import type { Intent } from "./rules/core/intent.ts";

type Waypoint = Pick<TokenDocument.Implementation, "x" | "y" | "elevation">;

interface Movement {
  method: string;
  origin: Waypoint;
  passed: { waypoints: Waypoint[] };
  pending: { waypoints: Waypoint[] };
}

// Tells foundry-vtt-types what this system registers.
declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof BladeActor<Actor.SubType>;
    Item: typeof BladeItem<Item.SubType>;
    ChatMessage: typeof BladeMessage<ChatMessage.SubType>;
    Combat: typeof BladeCombat<Combat.SubType>;
    Combatant: typeof BladeCombatant<Combatant.SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: BladeActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: BladeItem<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: BladeMessage<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: BladeCombat<SubType>;
  }

  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: BladeCombatant<SubType>;
  }

  interface DataModelConfig {
    Actor: { character: typeof ActorModel; npc: typeof ActorModel };
    Item: { weapon: typeof ItemModel };
    ChatMessage: { card: typeof CardModel };
  }

  // eslint-disable-next-line @typescript-eslint/no-namespace -- It is declared as one.
  namespace Hooks {
    interface HookConfig {
      "blasterBlade.preAction": (intent: Intent) => boolean | void;
      "blasterBlade.action": (intent: Intent, card: ChatMessage.Implementation | null) => void;
      "blasterBlade.preChange": (document: object, changes: Change[]) => boolean | void;
      "blasterBlade.change": (document: object, changes: Change[]) => void;
      stopToken: (token: TokenDocument.Implementation) => void;
      preMoveToken: (token: TokenDocument.Implementation, movement: Movement) => boolean;
      moveToken: (
        token: TokenDocument.Implementation,
        movement: Movement,
        operation: object,
        user: User.Implementation,
      ) => void;
    }
  }

  interface SettingConfig {
    "core.messageMode": string;
    "core.gridDiagonals": number;
    "blaster-blade.ruleset": string;
    "blaster-blade.automation": "apply" | "confirm" | "rollsOnly";
    "blaster-blade.ruleBreaking": "ask" | "block" | "allow";
    "blaster-blade.blockIllegal": boolean;
    "blaster-blade.showFoeNumbers": boolean;
    "blaster-blade.playersUndo": boolean;
    "blaster-blade.dialogFirst": boolean;
    "blaster-blade.offerSeconds": number;
    "blaster-blade.offerFallbacks": Record<string, string>;
    "blaster-blade.format": number;
    "blaster-blade.catalog": Record<string, unknown>;
    "blaster-blade.rulerDiagonals": string;
    "blaster-blade.builderDrafts": Record<string, unknown>;
    [ruling: `blaster-blade.ruling-${string}`]: boolean | string;
  }

  interface FlagConfig {
    User: {
      "blaster-blade": { offers: Record<string, string>; referee: { tab: string; number: number } };
    };
    Combatant: { "blaster-blade": { seat: Record<string, unknown>; disembarked: boolean } };
    Actor: {
      "blaster-blade": {
        away: boolean;
        rating: { kind: string; challenge: number | null };
        unfinished: string;
        selfTest: boolean;
        crewOwners: object[];
      };
    };
    Scene: { "blaster-blade": { theatre: boolean; image: string; selfTest: boolean } };
    Token: { "blaster-blade": { format: number; disembarked: boolean } };
    ChatMessage: { "blaster-blade": { welcome: boolean } };
    JournalEntry: { "blaster-blade": { guide: string } };
    Combat: {
      "blaster-blade": {
        clock: { phase: string; begun: string; furthest: string };
        receipts: object[];
      };
    };
  }
}
