import type { Intent } from "../rules/core/intent.ts";
import type { Area } from "../rules/core/ruleset.ts";
import type { Text } from "../rules/core/text.ts";
import type { Point } from "../rules/grid/types.ts";

/** Each string is a translation key. */
export interface Question {
  title: string;
  lead: string;
  items: Text[];
  yes: string;
}

interface Screens {
  confirm: (question: Question) => Promise<boolean>;
  /** Lets the user change an intent. Null if they think better of it. */
  review: (intent: Intent) => Promise<Intent | null>;
  pickArea: (area: Area) => Promise<Point | null>;
  drawCard: (card: ChatMessage.Implementation, into: HTMLElement) => Promise<void>;
}

/** The windows that lower layers need but may not import. They are filled in at start-up. */
export const screens: Partial<Screens> = {};
