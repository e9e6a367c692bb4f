/** ui.combat: the combat tracker. */
import { asText } from "../../common/objects.ts";
import { menuFromHook } from "../apps/context-menu.ts";
import { classOf, CONFIG } from "../config.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { me, world } from "../world.ts";
import { button, closest, fill, h, iconButton, type Child } from "./dom.ts";
import { SidebarTab } from "./sidebar-tab.ts";

class CombatTracker extends SidebarTab {
  private readonly header = h("header.combat-tracker-header");
  private readonly rows = h("ol.combat-tracker");
  private readonly footer = h("nav.combat-controls", { "aria-label": "Turns" });
  // Reading or setting the position makes the browser lay out the page there and then.
  private hasScrolled = false;
  private hasMenu = false;

  constructor(isPopout = false) {
    super("combat", "Combat", isPopout);
    this.root.append(this.header, this.rows, this.footer);
    this.rows.addEventListener("scroll", () => (this.hasScrolled = true));
  }

  get viewed(): Combat | null {
    return world.combats.viewed;
  }

  protected makePopout(): CombatTracker {
    return new CombatTracker(true);
  }

  /** Only the three parts are redrawn, and the list is scrolled back before a hook can add to it. */
  protected draw(): void {
    const { viewed: combat, rows } = this;
    if (!this.hasMenu) menuFromHook("getCombatTrackerContextOptions", this, ".combatant");
    this.hasMenu = true;
    const scrollTop = this.hasScrolled ? rows.scrollTop : 0;
    fill(this.header, ...drawHeader(combat));
    fill(rows, ...(combat?.turns.filter((c) => c.visible).map((c) => drawRow(combat, c)) ?? []));
    fill(this.footer, ...drawControls(combat));
    if (scrollTop) rows.scrollTop = scrollTop;
    Hooks.callAll("renderCombatTracker", this, this.root, { combat }, {});
  }
}

export const tracker = strict("ui.combat", new CombatTracker());

function drawHeader(combat: Combat | null): Child[] {
  if (!combat) return [h("strong.encounter-title", {}, "No encounter")];
  return [
    h("strong.encounter-title", {}, combat.started ? `Round ${combat.round}` : "Not started"),
    me().isGM && button("Roll all", () => combat.rollAll(), { "data-action": "rollAll" }),
  ];
}

function drawControls(combat: Combat | null): Child[] {
  const action = (text: string, name: "startCombat" | "nextTurn" | "endCombat"): HTMLElement =>
    button(text, () => combat?.[name](), { "data-action": name });
  if (!me().isGM) return [combat?.combatant?.isOwner && action("End turn", "nextTurn")];
  if (!combat) {
    const data = { scene: world.scenes.current?.id, active: true };
    return [button("Create combat", () => classOf("Combat").create(data))];
  }
  if (!combat.started) return [action("Begin combat", "startCombat")];
  return [
    iconButton("backward-step", "Previous round", () => combat.previousRound()),
    iconButton("arrow-left", "Previous turn", () => combat.previousTurn()),
    action("End combat", "endCombat"),
    action("Next turn", "nextTurn"),
    iconButton("forward-step", "Next round", () => combat.nextRound()),
  ];
}

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  const { DEFEATED } = CONFIG.specialStatusEffects;
  await combatant.actor?.toggleStatusEffect(DEFEATED, { active, overlay: true });
}

function drawRow(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, isOwner, actor } = combatant;
  const roll = (): Promise<Combat> => combat.rollInitiative([asText(id)]);
  const die = iconButton("dice-d20", "Roll initiative", roll, "combatant-control.roll");
  die.dataset.action = "rollInitiative";
  const decimals = combat.turns.every((c) => Number.isInteger(c.initiative ?? 0))
    ? 0
    : CONFIG.Combat.initiative.decimals;
  const icons =
    actor?.temporaryEffects.map((e) => h("img.token-effect", { src: e.img, alt: e.name })) ?? [];
  const isOnControl = (event: Event): HTMLElement | null =>
    closest(event, "button, a, input, select");
  const row = h(
    "li.combatant",
    {
      "data-combatant-id": id,
      onclick: (event: Event) => isOnControl(event) ?? combatant.token?.object?.control(),
      ondblclick: (event: Event) => isOnControl(event) ?? actor?.sheet?.render({ force: true }),
    },
    h("img.token-image", { src: img, alt: "" }),
    h(
      "div.token-name",
      {},
      h("strong.name", {}, name),
      h(
        "div.combatant-controls",
        {},
        me().isGM &&
          iconButton(
            "skull",
            "Mark defeated",
            () => toggleDefeated(combatant),
            "combatant-control",
          ),
        h("div.token-effects", {}, ...icons),
      ),
    ),
    h(
      "div.token-initiative",
      {},
      initiative === null ? isOwner && die : h("span", {}, initiative.toFixed(decimals)),
    ),
  );
  row.classList.toggle("active", combatant === combat.combatant);
  row.classList.toggle("defeated", combatant.isDefeated);
  row.classList.toggle("hide", combatant.hidden);
  return row;
}
