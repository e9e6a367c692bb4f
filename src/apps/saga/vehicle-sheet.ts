import { VehicleModel } from "../../data/saga/creature-model.ts";
import { existingActorAt } from "../../play/actors.ts";
import { editByHand } from "../../play/by-hand.ts";
import { reporting } from "../../play/report.ts";
import { FREE_SEAT } from "../../rules/saga/vehicles/seats.ts";
import { dataOf } from "../clicks.ts";
import type { Edited } from "../sheets/editing.ts";
import { template } from "../templates.ts";
import { tabsOf } from "./layout.ts";
import { SagaSheet } from "./saga-sheet.ts";
import { isTag, isElement } from "../../host/dom.ts";

type Base = foundry.applications.sheets.ActorSheetV2;

export class SagaVehicleSheet extends SagaSheet {
  static override DEFAULT_OPTIONS = { position: { width: 820, height: 680 } };
  static override PARTS = {
    sheet: { template: template("saga/vehicle"), scrollable: [".bb-side", ".bb-scroll"] },
  };
  static override TABS = tabsOf("actions", "crew", "gear", "details", "effects", "notes");

  protected async view(editing: boolean): Promise<object> {
    const { vehicleView } = await import("./vehicle-view.ts");
    const model = this.document.system;
    return model instanceof VehicleModel ? vehicleView(model, this.id, editing) : {};
  }

  protected override newItemData(type: string): object {
    return type === "weapon"
      ? { group: "heavy", size: "huge", types: ["energy"], mounting: { station: "gunner" } }
      : {};
  }

  protected override async commit(document: Edited, control: HTMLElement): Promise<void> {
    const seat = dataOf(control, "seat");
    if (seat === undefined || !isTag(control, "select")) return super.commit(document, control);
    await this.#seat(existingActorAt(control.value), seat);
  }

  protected override async _onDropActor(
    ...[event, actor]: Parameters<Base["_onDropActor"]>
  ): Promise<null> {
    const seat = isElement(event.target) ? dataOf(event.target, "seat") : undefined;
    await reporting(() => this.#seat(actor, seat));
    return null;
  }

  /** With no seat named, it takes the first that is free. */
  async #seat(rider: Actor.Implementation, seat: string | undefined): Promise<void> {
    const { document: vehicle } = this;
    await editByHand(rider, "board", seat ?? FREE_SEAT, {}, [vehicle]);
    // A copy of a vehicle has no crew, so its tokens must be the vehicle itself from now on.
    if (!vehicle.token && !vehicle.prototypeToken.actorLink)
      await vehicle.update({ prototypeToken: { actorLink: true } });
  }
}
