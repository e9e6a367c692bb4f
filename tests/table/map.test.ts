import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../browser/support/table.ts";
import { run, writeSystem } from "./fixture.ts";

const system = await writeSystem();

const TOKEN = `const token = game.scenes.active.tokens.getName("Hero");`;
const WHERE = `${TOKEN} return [token._source.x / 100, token._source.y / 100]`;
const RECORD_MOVES = `globalThis.moves = [];
  Hooks.on("moveToken", (token, { id, method, chain, origin, passed, pending }, options, user) => {
    const squares = (list) => list.map(({ x, y }) => [x / 100, y / 100]);
    const path = squares(token.getCompleteMovementPath([origin, ...passed.waypoints]));
    const lag = token._source.x - token.x;
    moves.push({ id, method, chain, path, pending: squares(pending.waypoints), lag, why: options.why, by: user.name });
  });`;

test.each(GENERATIONS)("a drag is one move for each waypoint on v%i", async (generation) => {
  const table = await openTable({ system, generation });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await run(gm, RECORD_MOVES);
  await player.drag("Hero", [3, 1], [3, 2]);
  await player.page.keyboard.press("ArrowLeft");
  await expect.poll(() => run(gm, "return moves.length")).toBe(3);
  const id = await run(gm, "return moves[0].id");
  // prettier-ignore
  expect(await run(gm, "return moves")).toMatchObject([
    { method: "dragging", chain: [], path: [[1, 1], [2, 1], [3, 1]], pending: [[3, 2]], lag: 200 },
    { method: "dragging", chain: [id], path: [[3, 1], [3, 2]], pending: [], by: "Player" },
    { method: "keyboard", chain: [], path: [[3, 2], [2, 2]] },
  ]);
  await expect.poll(() => run(gm, `${TOKEN} return token.x`)).toBe(200);
});

test("Ctrl adds a waypoint, the HUD sets elevation, and a hook can refuse a move", async () => {
  const gm = await (await openTable({ system })).join("gm");
  const { mouse, keyboard } = gm.page;
  await run(gm, RECORD_MOVES);
  await gm.hoverSquare([1, 1]);
  await mouse.down();
  await gm.hoverSquare([1, 2]);
  await keyboard.down("Control");
  await mouse.up();
  await keyboard.up("Control");
  await gm.clickPoint([2.5, 2.5]);
  await expect.poll(() => run(gm, "return moves.map((move) => move.chain.length)")).toEqual([0, 1]);

  await gm.token("Hero").click({ button: "right" });
  await gm.page.getByLabel("Elevation").fill("1.5");
  await keyboard.press("Enter");
  await expect.poll(() => run(gm, `${TOKEN} return token.elevation`)).toBe(1.5);

  await run(gm, `Hooks.on("preMoveToken", (token, movement, { why }) => why === "pushed")`);
  await gm.drag("Hero", [5, 2]);
  expect(await run(gm, WHERE)).toEqual([2, 2]);
  await run(gm, `${TOKEN} await token.update({ x: 0 }, { why: "pushed" })`);
  expect(await run(gm, "return moves.at(-1)")).toMatchObject({ method: "api", why: "pushed" });
});

test("a door stops a player until it is opened, which a lock prevents", async () => {
  const table = await openTable({ system });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const [gmDoor, door] = [gm.page.locator("#map .door"), player.page.locator("#map .door")];
  const state = expect.poll(() => door.getAttribute("data-state"));
  await gmDoor.click({ button: "right" });
  await state.toBe("locked");
  await door.click();
  await player.drag("Hero", [1, 6], [5, 6]);
  expect(await run(player, WHERE)).toEqual([3, 6]);

  await gmDoor.click({ button: "right" });
  await state.toBe("closed");
  await door.click();
  await state.toBe("open");
  await player.drag("Hero", [5, 6]);
  expect(await run(player, WHERE)).toEqual([5, 6]);
});

test.each(GENERATIONS)("regions are read without a canvas on v%i", async (generation) => {
  const table = await openTable({ system, generation });
  const [gm, player] = [await table.join("gm"), await table.join("player", { canvas: false })];
  await run(
    player,
    `globalThis.heard = [];
    for (const hook of ["createRegion", "updateRegionBehavior", "deleteRegion"]) Hooks.on(hook, () => heard.push(hook));`,
  );
  await gm.page.getByRole("button", { name: "Mark regions" }).click();
  await gm.hoverSquare([1, 3]);
  await gm.page.mouse.down();
  await gm.hoverSquare([2, 4]);
  await gm.page.mouse.up();
  await gm.page.getByLabel("Behaviour").selectOption("Fog");
  await gm.page.getByLabel("Density").selectOption("Thick");
  await gm.page.getByRole("button", { name: "Create region" }).click();

  const at = (x: number, y: number, elevation = 0) =>
    run(
      player,
      `return game.scenes.active.regions
        .filter((region) => region.testPoint(${JSON.stringify({ x, y, elevation })}))
        .flatMap((region) => region.behaviors.filter((b) => !b.disabled).map((b) => ({ ...b.system })))`,
    );
  await expect.poll(() => at(290, 490)).toEqual([{ density: "thick" }]);
  expect(await at(310, 490)).toEqual([]);
  expect(await at(650, 450, -9)).toEqual([{ difficulties: { walk: 2 } }]);
  expect([await at(650, 450, 3), await at(950, 750)]).toEqual([[], []]);

  await run(
    gm,
    `await canvas.scene.regions.getName("Mud").behaviors.contents[0].update({ disabled: true })`,
  );
  await expect.poll(() => at(650, 450)).toEqual([]);
  await gm.page.getByRole("button", { name: "Mark regions" }).click();
  await gm.page.getByRole("button", { name: "Delete Fog" }).click();
  await expect
    .poll(() => run(player, "return heard"))
    .toEqual(["createRegion", "updateRegionBehavior", "deleteRegion"]);

  const facts = `${TOKEN} return [canvas.ready, token.object, token.parent.regions.contents[0].levels?.size]`;
  expect(await run(player, facts)).toEqual([false, null, generation === 14 ? 0 : undefined]);
  expect(await (await player.openSheet("Hero")).locator("input").inputValue()).toBe("10");
});

test("a system can let the user pick a point from under a minimised sheet", async () => {
  const gm = await (await openTable({ system })).join("gm");
  await gm.openSheet("Hero");
  await run(
    gm,
    `const { grid } = canvas.interface;
    await hero.sheet.minimize();
    grid.addHighlightLayer("aim");
    canvas.stage.on("pointermove", (event) => {
      grid.clearHighlightLayer("aim");
      grid.highlightPosition("aim", canvas.grid.getTopLeftPoint(event.getLocalPosition(canvas.stage)));
    });
    canvas.stage.on("pointerdown", (event) => {
      event.stopPropagation();
      globalThis.picked = event.getLocalPosition(canvas.stage);
    });`,
  );
  await gm.hoverSquare([10, 3]);
  const highlight = gm.page.locator("#map .highlight");
  await expect.poll(() => highlight.getAttribute("data-square")).toBe("10,3");
  await gm.clickPoint([10, 4]);
  const script = `return [Math.round(picked.x / 10), Math.round(picked.y / 10), canvas.tokens.controlled.length]`;
  expect(await run(gm, script)).toEqual([100, 40, 1]);
});

test("the scene's window saves the grid and a system's flag", async () => {
  const gm = await (await openTable({ system })).join("gm");
  const facts = `const { grid, flags } = canvas.scene;
    return [grid.measurePath([{ x: 0, y: 0 }, { x: 300, y: 400 }]).distance, flags.tiny?.night]`;
  expect(await run(gm, facts)).toEqual([8, undefined]);
  await gm.page.getByRole("button", { name: "Configure scene" }).click();
  await gm.page.getByLabel("Grid type").selectOption("Gridless");
  await gm.page.getByLabel("Night").check();
  await gm.page.getByRole("button", { name: "Save changes" }).click();
  await expect.poll(() => run(gm, facts)).toEqual([10, true]);
});

test("on v14 a wall stops only the tokens on its levels", async () => {
  const table = await openTable({ system, generation: 14 });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const crossWall = async (level: string) => {
    await run(
      gm,
      `${TOKEN} await token.update({ x: 300, y: 400 });
      await token.parent.walls.contents[0].update({ levels: [${level}] })`,
    );
    await expect.poll(() => run(player, WHERE)).toEqual([3, 4]);
    await player.drag("Hero", [4, 4]);
    return run(player, WHERE);
  };
  expect(await crossWall(`"Upstairs00000000"`)).toEqual([4, 4]);
  expect(await crossWall("token.level")).toEqual([3, 4]);
});
