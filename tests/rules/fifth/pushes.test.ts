import { describe, expect, test } from "vitest";
import * as sw5e from "../sw5e/cast.ts";
import * as swurpg from "../swurpg/cast.ts";

const LARGE = { F: { size: "large" } };

describe.each([
  ["SW5E-55", "SW5E-54", sw5e],
  ["SWU-18", "SWU-65", swurpg],
])("%s and %s", (_shove, _drag, { cast, drag, icons, place, power, scene }) => {
  const shoved = (drawing, more) => {
    const fight = scene(drawing, more);
    fight.act("H", "shove", { at: "F", dice: [20, 1] });
    return place(fight, "F");
  };
  const pushed = (drawing, more, item = {}, dice = []) => {
    const fight = scene(drawing, { H: { items: [power({ push: 15, ...item })] }, ...more });
    cast(fight, dice, { point: "0.5,0.5" });
    return place(fight, "F");
  };
  const dragged = (drawing, path, more) => {
    const fight = scene(drawing, more);
    fight.act("H", "grapple", { at: "F", dice: [20, 1] });
    drag(fight, path);
    return [place(fight, "F"), icons(fight).includes("grappled")];
  };

  test("a shove stops at a wall, also one that meets only half of a Large creature", () => {
    expect([
      shoved("H F .|."),
      shoved("H F|. ."),
      shoved("H F F .|.\n. F F .|.", LARGE),
      shoved("H F F|. .\n. F F|. .", LARGE),
      shoved("H . . . .\n. F F . .\n. F F|. .\n. . . . .", LARGE),
    ]).toEqual(["2,0", "1,0", "2,0", "1,0", "1,1"]);
  });

  test("a power's push of 15 ft stops before a wall, a window, a pillar or a creature", () => {
    expect([
      pushed("H F . . . ."),
      pushed("H F .|. . ."),
      pushed("H F .:. . ."),
      pushed("H F . # . ."),
      pushed("H F . G . ."),
      pushed("H F .|. . .", {}, { delivery: "rangedAttack" }, () => 18),
      pushed("H F .|. . .", {}, { range: 0, area: { shape: "burst" } }),
    ]).toEqual(["4,0", "2,0", "2,0", "2,0", "2,0", "2,0", "2,0"]);
  });

  test("a Large or Huge creature is pushed up to a wall or a narrow door, and never into it", () => {
    const rows = (row, count) => Array(count).fill(row).join("\n");
    const big = { H: { items: [power({ push: 15 })], size: "large" } };
    expect([
      pushed(rows("H H F F . . . .", 2), { ...big, ...LARGE }),
      pushed(rows("H H F F .|. . .", 2), { ...big, ...LARGE }),
      pushed("H H F F .|. . .\nH H F F . . . .", { ...big, ...LARGE }),
      pushed(". F F F .|. . .\nH F F F .|. . .\n. F F F .|. . .", { F: { size: "huge" } }),
    ]).toEqual(["5,0", "3,0", "3,0", "2,0"]);
  });

  test("a diagonal push stops at a wall on either side", () => {
    expect([
      pushed("H . .|. .\n. F .|. .\n. . .|. .\n. . .|. .\n. . .|. ."),
      pushed("H . . .|. .\n. F F .|. .\n. F F .|. .\n. . . .|. .\n. . . .|. .\n. . . .|. .", LARGE),
    ]).toEqual(["2,2", "2,2"]);
  });

  test("someone who is dragged keeps their place in the open, and trails through a door", () => {
    expect([
      dragged("H . . .\nF . . .", "0,0 3,0"),
      dragged("H . . .\nF .|. .", "0,0 3,0"),
      dragged("H . . .\nF . . G", "0,0 3,0"),
    ]).toEqual([
      ["3,1", true],
      ["2,0", true],
      ["2,1", true],
    ]);
  });

  test("someone who is dragged ahead of the grappler is not put through a wall", () => {
    expect(dragged("H F .|.", "0,0 2,0")).toEqual(["1,0", true]);
  });

  test("a Large creature is left at a door that it does not fit, and the grapple ends", () => {
    const drawing = ". . .|. . .\nF F H . . .\nF F .|. . .\n. . .|. . .";
    expect(dragged(drawing, "2,1 5,1", LARGE)).toEqual(["1,1", false]);
  });
});

test("SW5E-98 a rider beside a mount that is pushed along a wall's end stays out of the wall", () => {
  const { cast, place, power, scene } = sw5e;
  const fight = scene("H H F F . . .\nH H F F . . .\n. . . G|. . .", {
    H: { size: "large", items: [power({ push: 10 })] },
    ...LARGE,
  });
  fight.act("G", "mount", { at: "F" });
  cast(fight, [20]);
  expect([place(fight, "F"), place(fight, "G")]).toEqual(["4,0", "3,2"]);
});
