import type { Change } from "../rules/core/changes.ts";
import type { Intent } from "../rules/core/intent.ts";
import { UserError } from "../rules/core/text.ts";
import type { Card } from "./cards.ts";
import type { Store } from "./stores.ts";

// Where modules join in. Each listener gets copies, so it cannot change what the rules are working on.

/** On the client of whoever asked. A listener stops the action by returning false. */
export function modulesAllow(intent: Intent): boolean {
  return Hooks.call("blasterBlade.preAction", structuredClone(intent));
}

/** On the same client. The card is null for an edit by hand, which needs none. */
export function announceAction(intent: Intent, card: Card | null): void {
  Hooks.callAll("blasterBlade.action", structuredClone(intent), card);
}

/** On the client that writes, before it writes anything. A listener stops it all by returning false. */
export function requireChangeAllowed(store: Store | null, changes: Change[]): void {
  if (store && !Hooks.call("blasterBlade.preChange", store.document, structuredClone(changes)))
    throw new UserError("BB.Problem.stoppedByModule", { name: store.name });
}

export function announceChange(store: Store | null, changes: Change[]): void {
  if (store) Hooks.callAll("blasterBlade.change", store.document, structuredClone(changes));
}
