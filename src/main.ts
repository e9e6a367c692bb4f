import { drawCard, redrawCards } from "./apps/cards/draw.ts";
import { decoratePlainRolls } from "./apps/cards/plain-rolls.ts";
import { promptForOffers } from "./apps/cards/prompt.ts";
import { decorateWelcome, isNewWorld, keepStarterMaps, postWelcome } from "./apps/cards/welcome.ts";
import { blurClickedButtons } from "./apps/clicks.ts";
import { hideOtherCompendiums } from "./apps/compendiums.ts";
import { confirm } from "./apps/dialogs/question.ts";
import { acceptMapDrops } from "./apps/drops.ts";
import { registerEnrichers } from "./apps/enrichers/buttons.ts";
import { acceptHotbarDrops, act, use } from "./apps/hotbar.ts";
import { showLandedAreas } from "./apps/landed-areas.ts";
import { extendMenus } from "./apps/menus.ts";
import { alignRuler } from "./apps/ruler.ts";
import { decorateSceneConfig } from "./apps/scene-config.ts";
import { registerConditions, registerDocuments, registerTypes } from "./apps/setup/documents.ts";
import { registerSettings } from "./apps/setup/settings.ts";
import { redrawLinkedSheets } from "./apps/sheets/linked.ts";
import { decorateActorList } from "./apps/sidebar.ts";
import { loadPartials, SHARED_PARTIALS } from "./apps/templates.ts";
import { decorateTokenHud } from "./apps/token-hud.ts";
import { colorRuler } from "./apps/token-ruler.ts";
import { decorateTracker } from "./apps/tracker/tracker.ts";
import { chosenRuleset, registerRulesetChoice } from "./data/chosen-ruleset.ts";
import { registerLoader, startLoading, withRules } from "./data/loading.ts";
import { FORMAT } from "./data/migrations/migrate.ts";
import { everyActor } from "./data/refs.ts";
import { censorWith, notify } from "./host/localize.ts";
import { SYSTEM_ID } from "./host/system.ts";
import { shareWithCrew } from "./play/crew-ownership.ts";
import { worldFormat } from "./play/format-guard.ts";
import { watchLog } from "./play/log.ts";
import { watchMaps } from "./play/map.ts";
import { watchMovement } from "./play/movement.ts";
import { watchOutsideChanges } from "./play/outside-changes.ts";
import { startRefereeing } from "./play/referee/cards.ts";
import { watchDeletions } from "./play/referee/deletions.ts";
import { watchForStalledOffers } from "./play/referee/patience.ts";
import { isReferee } from "./play/referee/tab.ts";
import { listenForRequests } from "./play/requests.ts";
import { screens } from "./play/screens.ts";
import { withoutHiddenNames } from "./play/secrets.ts";
import { giveNewTokensSight } from "./play/tokens.ts";
import { watchForStrayTurns } from "./play/turns.ts";
import { watchForUnfinishedWrites } from "./play/unfinished.ts";
import { upgradeNewTokens } from "./play/upgrade/tokens.ts";
import { text } from "./rules/core/text.ts";
import { GAMES } from "./rulesets.ts";
import "./configuration.ts";

Hooks.once("init", () => {
  Object.assign(screens, { confirm, drawCard });
  screens.review = async (intent) =>
    (await import("./apps/dialogs/action-dialog.ts")).review(intent);
  screens.pickArea = async (area) => (await import("./apps/area-picker.ts")).pickArea(area);
  censorWith(withoutHiddenNames);
  const rulesets = GAMES.map(({ ruleset }) => ruleset);
  registerRulesetChoice(rulesets);
  registerSettings(rulesets);
  for (const { ruleset, load } of GAMES) registerLoader(ruleset, load);
  startLoading(chosenRuleset()?.id ?? "");
  registerDocuments();
  upgradeNewTokens();
  GAMES.forEach(registerTypes);
  registerConditions(rulesets);
  CONFIG.time.roundTime = chosenRuleset()?.roundSeconds ?? 0;
  alignRuler(GAMES);
  colorRuler();
  giveNewTokensSight();
  keepStarterMaps();
  showLandedAreas();
  registerEnrichers();
  extendMenus();
  blurClickedButtons();
  hideOtherCompendiums();
  decorateTracker();
  decorateTokenHud();
  decorateSceneConfig();
  decorateActorList(GAMES);
  decoratePlainRolls();
  decorateWelcome();
  redrawLinkedSheets();
  acceptHotbarDrops();
  acceptMapDrops();
  Object.assign(game.system, { api: { act, use } });
  loadPartials([...SHARED_PARTIALS, ...GAMES.flatMap(({ partials }) => partials)]);
});

Hooks.once("ready", () => void withRules(startPlay));

function startPlay(): void {
  listenForRequests();
  watchLog();
  watchDeletions();
  watchMaps();
  watchMovement();
  watchOutsideChanges();
  watchForUnfinishedWrites();
  promptForOffers();
  // A pending card says whether there is a GM to apply it.
  Hooks.on("userConnected", (user) => user.isGM && redrawCards());
  if (worldFormat() > FORMAT) return notify("error", text("BB.Upgrade.newer"));
  if (!game.user.isGM) return;
  watchForStalledOffers();
  watchForStrayTurns();
  // A reload in the middle of the self-test leaves its actors and its fight behind.
  if (game.actors.some((actor) => !!actor.getFlag(SYSTEM_ID, "selfTest")))
    void import("./apps/self-test/stage.ts").then(({ clearStage }) => clearStage());
  const isNew = isNewWorld();
  void startRefereeing().then(() => (isReferee() ? tidyWorld(isNew) : undefined));
}

/** What the GM's tab sees to once it has become the referee. */
async function tidyWorld(isNew: boolean): Promise<void> {
  if (isNew) await postWelcome();
  for (const actor of everyActor()) await shareWithCrew(actor);
}
