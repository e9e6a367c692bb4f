import { ActorModel } from "../data/actor-model.ts";
import { refOf } from "../data/refs.ts";
import { notify } from "../host/localize.ts";
import { reverting } from "../host/moves.ts";
import { spotAt } from "../host/scene.ts";
import { reversed } from "../rules/core/changes.ts";
import { encounterOf, isActing } from "../rules/core/encounter.ts";
import type { Intent } from "../rules/core/intent.ts";
import { journeyOf, type Spot, writeSpots } from "../rules/core/place.ts";
import { planAction } from "../rules/core/plans.ts";
import type { Plan } from "../rules/core/ruleset.ts";
import { orUserError, UserError } from "../rules/core/text.ts";
import { modelOf } from "./actors.ts";
import type { Card } from "./cards.ts";
import { lastToChange } from "./history.ts";
import { standsAtStart } from "./journeys.ts";
import { isCounted } from "./map.ts";
import { intentFor, post, postOnceDecided } from "./perform.ts";
import { needsDecision, refuseIfBlocked } from "./plans.ts";
import { reporting } from "./report.ts";
import { askReferee } from "./requests.ts";
import { worldOf } from "./snapshot.ts";

type Token = TokenDocument.Implementation;

/** Arrow keys move a square at a time, and a pause this long ends the move. */
const PAUSE = 700;

interface Journey {
  spots: Spot[];
  timer?: ReturnType<typeof setTimeout>;
}

/** The paths that this tab's user is in the middle of, by token. */
const journeys = new Map<Token, Journey>();
/** The tokens whose move breaks a rule, and waits for this tab's user to decide. */
const asking = new Set<Token>();

/** While it is on, nothing that this GM drags is charged for. */
export const freeMovement = { on: false };

/** Whether moving this token is an action. A GM's is only on the token's own turn. */
function isAction({ actor, parent: scene }: Token, method: string): boolean {
  if (!(actor?.system instanceof ActorModel) || !scene || !isCounted(scene)) return false;
  if (method !== "dragging" && method !== "keyboard") return false;
  const { encounter } = worldOf(actor.system);
  if (!encounterOf(encounter, refOf(actor))) return false;
  return !game.user.isGM || (!freeMovement.on && isActing(encounter, refOf(actor)));
}

function planned(token: Token, spots: Spot[]): { intent: Intent; plan: Plan } | null {
  const { actor, movementAction } = token;
  if (!actor) return null;
  const choices = { path: writeSpots(spots), movement: movementAction ?? "" };
  const intent = intentFor(actor, "move", { choices, targets: [] });
  const model = modelOf(actor);
  return { intent, plan: planAction(model.rules, worldOf(model), intent) };
}

function spotsOf(token: Token, waypoints: TokenDocument.GetCompleteMovementPathWaypoint[]): Spot[] {
  const scene = token.parent;
  return scene
    ? token.getCompleteMovementPath(waypoints).map((each) => spotAt(token, scene, each))
    : [];
}

/** What dragging a token through these waypoints would come to. Null if it would cost nothing. */
export function planOfDrag(
  token: Token,
  waypoints: TokenDocument.GetCompleteMovementPathWaypoint[],
): Plan | null {
  if (!token.isOwner || !isAction(token, "dragging")) return null;
  const move = orUserError(() => planned(token, spotsOf(token, waypoints)));
  return move instanceof UserError ? null : (move?.plan ?? null);
}

/** The card that brought this token to where it stands, if one did. */
function cardThatMoved(token: TokenDocument.Implementation): Card | undefined {
  const ref = token.actor && refOf(token.actor);
  const last = lastToChange(({ actor, changes }) => actor === ref && !!journeyOf(changes));
  return last && standsAtStart(token, reversed(last.receipt.changes)) ? last.card : undefined;
}

/** Turns a drag in a fight into the ruleset's `move` action. */
export function watchMovement(): void {
  // Only the mover's own tab hears this, so it is here that a journey begins.
  Hooks.on("preMoveToken", (token, { method, origin, passed, pending }) => {
    // Foundry's own undo would take the move back and keep its cost.
    const paidBy = method === "undo" && !reverting.has(token) ? cardThatMoved(token) : undefined;
    if (paidBy) void reporting(() => askReferee(paidBy, { kind: "undo" }));
    if (!isAction(token, method)) return !paidBy;
    if (asking.has(token)) return false;
    const journey = journeys.get(token) ?? { spots: spotsOf(token, [origin]) };
    const ahead = spotsOf(token, [origin, ...passed.waypoints, ...pending.waypoints]).slice(1);
    try {
      const move = planned(token, [...journey.spots, ...ahead]);
      if (move) refuseIfBlocked(move.plan);
      if (move && needsDecision(move.plan)) {
        void reporting(() => askFirst(token, journey, move.intent));
        return false;
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notify("warn", error.reason);
      return false;
    }
    journeys.set(token, journey);
    return true;
  });

  Hooks.on("moveToken", (token, { method, origin, passed, pending }, _operation, user) => {
    const journey = journeys.get(token);
    if (!journey || !user.isSelf || (method !== "dragging" && method !== "keyboard")) return;
    journey.spots.push(...spotsOf(token, [origin, ...passed.waypoints]).slice(1));
    clearTimeout(journey.timer);
    if (pending.waypoints.length > 0) return;
    const wait = method === "keyboard" ? PAUSE : 0;
    journey.timer = setTimeout(() => void reporting(() => finish(token, journey.spots)), wait);
  });

  // A drag that is stopped short, as by a region, costs what it has covered.
  Hooks.on("stopToken", (token) => {
    const journey = journeys.get(token);
    clearTimeout(journey?.timer);
    if (journey) void reporting(() => finish(token, journey.spots));
  });
}

/** The token stays where it is until the user has decided. If they go ahead, the card moves it. */
async function askFirst(token: Token, { spots, timer }: Journey, intent: Intent): Promise<void> {
  clearTimeout(timer);
  journeys.delete(token);
  asking.add(token);
  try {
    if (!(await postOnceDecided([intent]))) await finish(token, spots);
  } finally {
    asking.delete(token);
  }
}

async function finish(token: Token, spots: Spot[]): Promise<void> {
  journeys.delete(token);
  const move = spots.length > 1 ? planned(token, spots) : null;
  if (move && !move.plan.idle) await post([move.intent]);
}
