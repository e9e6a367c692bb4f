import { ActorModel } from "../data/actor-model.ts";
import { isLoading } from "../data/loading.ts";
import { systemPath } from "../host/system.ts";
import { buttonsOf, buttonView, pressAction } from "./buttons.ts";
import { buttonOf } from "./clicks.ts";
import { drawPartial } from "./templates.ts";

/** Puts a token's readied weapons under its HUD. */
export function decorateTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    const actor = hud.document?.actor;
    if (!(actor?.system instanceof ActorModel) || isLoading()) return;
    const attacks = buttonsOf(actor.system)
      .filter(({ place }) => place === "hud")
      .map((button) => ({
        ...buttonView(button),
        img: button.img || systemPath("icons/default/unarmed.svg"),
      }));

    element.querySelector(".bb-hud")?.remove();
    const row = drawPartial("hud", { attacks });
    row.addEventListener("click", (event) => {
      const button = buttonOf(event);
      if (button) void pressAction(actor, event, button);
    });
    element.append(row);
  });
}
