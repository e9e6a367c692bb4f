import { VehicleModel } from "../../data/saga/creature-model.ts";
import { openSheet } from "../../host/documents.ts";
import { isElement, isTag } from "../../host/dom.ts";
import { existingActorAt } from "../../play/actors.ts";
import { editByHand } from "../../play/by-hand.ts";
import { reporting } from "../../play/report.ts";
import { usualRange } from "../../rules/saga/model/ranges.ts";
import { FREE_SEAT } from "../../rules/saga/model/vehicle.ts";
import { dataOf } from "../clicks.ts";
import type { Edited } from "../sheets/editing.ts";
import { template } from "../templates.ts";
import { tabsOf } from "./layout.ts";
import { SagaSheet } from "./saga-sheet.ts";
import type { VehicleView } from "./vehicle-view.ts";

type Base = foundry.applications.sheets.ActorSheetV2;

export class SagaVehicleSheet extends SagaSheet {
  static override DEFAULT_OPTIONS = { position: { width: 820, height: 680 } };
  static override PARTS = {
    sheet: { template: template("saga/vehicle"), scrollable: [".bb-side", ".bb-scroll"] },
  };
  static override TABS = tabsOf("actions", "crew", "gear", "details", "effects", "notes");

  protected async view(editing: boolean): Promise<VehicleView> {
    const { vehicleView } = await import("./vehicle-view.ts");
    const model = this.document.system;
    return model instanceof VehicleModel ? vehicleView(model, this.id, editing) : {};
  }

  protected override newItemData(type: string): object {
    if (type !== "weapon") return {};
    const kind = { group: "heavy", ammunition: "none" } as const;
    const mounting = { station: "gunner" };
    return { ...kind, range: usualRange(kind), size: "huge", types: ["energy"], mounting };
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
    const { whichVehicle } = await import("./which-vehicle.ts");
    const vehicle = await whichVehicle(this.document, rider);
    if (vehicle !== this.document) await this.render();
    if (!vehicle) return;
    await editByHand(rider, "board", seat ?? FREE_SEAT, {}, [vehicle]);
    if (vehicle !== this.document) await openSheet(vehicle);
    // A copy of a vehicle has no crew, so its tokens must be the vehicle itself from now on.
    if (!vehicle.token && !vehicle.prototypeToken.actorLink)
      await vehicle.update({ prototypeToken: { actorLink: true } });
  }
}
