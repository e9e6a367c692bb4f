import { pickArea } from "./apps/area-picker.ts";
import { drawCard, redrawCards } from "./apps/cards/draw.ts";
import { hideOtherCompendiums } from "./apps/compendiums.ts";
import { review } from "./apps/dialogs/action-dialog.ts";
import { acceptHotbarDrops, act } from "./apps/hotbar.ts";
import { alignRuler } from "./apps/ruler.ts";
import { decorateSceneConfig } from "./apps/scene-config.ts";
import { registerConditions, registerDocuments, registerTypes } from "./apps/setup/documents.ts";
import { registerSettings } from "./apps/setup/settings.ts";
import { loadPartials, SHARED_PARTIALS } from "./apps/templates.ts";
import { decorateTokenHud } from "./apps/token-hud.ts";
import { decorateTracker } from "./apps/tracker/tracker.ts";
import "./configuration.ts";
import { registerRulesetChoice } from "./data/chosen-ruleset.ts";
import { watchMaps } from "./play/map.ts";
import { watchMovement } from "./play/movement.ts";
import { watchForStalledOffers } from "./play/referee/patience.ts";
import { startRefereeing } from "./play/referee/queue.ts";
import { listenForRequests } from "./play/requests.ts";
import { screens } from "./play/screens.ts";
import { watchForStrayTurns } from "./play/turns.ts";
import { watchOffers } from "./play/waiting.ts";
import { GAMES } from "./rulesets.ts";

Hooks.once("init", () => {
  Object.assign(screens, { review, drawCard, pickArea });
  const rulesets = GAMES.map(({ ruleset }) => ruleset);
  registerRulesetChoice(rulesets);
  registerSettings(rulesets);
  registerDocuments();
  GAMES.forEach(registerTypes);
  registerConditions(rulesets);
  alignRuler(GAMES);
  hideOtherCompendiums();
  decorateTracker();
  decorateTokenHud();
  decorateSceneConfig();
  acceptHotbarDrops();
  Object.assign(game.system, { api: { act } });
  loadPartials([...SHARED_PARTIALS, ...GAMES.flatMap(({ partials }) => partials)]);
});

Hooks.once("ready", () => {
  listenForRequests();
  watchOffers();
  watchMaps();
  watchMovement();
  // A pending card says whether there is a GM to apply it.
  Hooks.on("userConnected", (user) => user.isGM && redrawCards());
  if (!game.user.isGM) return;
  watchForStalledOffers();
  watchForStrayTurns();
  void startRefereeing();
});
