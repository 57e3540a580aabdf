import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Aim } from "../../src/fireside/web/games/roast/aim.js";
import {
  describe,
  moveOf,
  plainMove,
  portionOf,
  stickMove,
} from "../../src/fireside/web/games/roast/moves.js";
import { stickAt, targetsOf } from "../../src/fireside/web/games/roast/picks.js";
import { isDone, opensLastRound } from "../../src/fireside/web/games/roast/round.js";

const { roast: DETAILS } = JSON.parse(readFileSync(new URL("moves.json", import.meta.url)));
const FOOD = ["chocolate", "gram"];
const CARDS = [...FOOD, "mallow", "bandit", "blaze", "scrounger", "trickster", "zippy"];

const capitalised = (card) => card[0].toUpperCase() + card.slice(1);
const stick = (mallows, level) => ({ cards: Array(mallows).fill("mallow"), level });
const move = (notation, seat = 0) => moveOf(notation, DETAILS[notation], seat);

function frameOf(settings = {}) {
  const printed = (card) => ({ name: capitalised(card), kind: FOOD.includes(card) && "food" });
  return {
    view: {
      sticks: [
        [stick(3, 2), stick(1, 2)],
        [stick(2, 1), stick(2, 4)],
      ],
    },
    legend: { settings, cards: Object.fromEntries(CARDS.map((card) => [card, printed(card)])) },
    seats: [{ name: "P0" }, { name: "P1" }],
  };
}

test("each kind of move is put into words for hints and reviews", () => {
  for (const [notation, words] of Object.entries({
    "roast blaze mallow mallow": "Roast Blaze and Mallow ×2",
    "swap chocolate gram": "Swap Chocolate and Gram",
    "smore b": "Make a s’more from your stick (the second)",
    "feed gram": "Give the bears Gram",
    "feed a": "Give the bears your stick (the first)",
    "use bandit 1": "Use Bandit on P1",
    "use trickster a 1b": "Use Trickster on your stick (the first) and P1’s stick (the second)",
    "use scrounger gram": "Use Scrounger to take Gram",
    "use zippy": "Use Zippy",
    end: "End the turn",
  }))
    assert.equal(describe(frameOf(), move(notation), 0, false), words);
});

test("sticks that are in sight are told apart by what is on them", () => {
  const words = (notation) => describe(frameOf(), move(notation), 0, true);
  assert.equal(words("smore a"), "Make a s’more from your stick (3 mallows)");
  assert.equal(
    words("use trickster b 1b"),
    "Use Trickster on your stick (1 mallow) and P1’s stick (level 4)",
  );
});

test("the bears take one of any food, unless the rules name their portions", () => {
  const hungry = frameOf({ bears_demand: { gram: 2, mallow: 1 } });
  const portions = ({ legend }) => [...FOOD, "mallow"].map((card) => portionOf(legend, card));
  assert.deepEqual(portions(frameOf()), [1, 1, 0]);
  assert.deepEqual(portions(hungry), [0, 2, 1]);
  assert.equal(describe(hungry, move("feed gram"), 0, true), "Give the bears Gram ×2");
});

test("the moves that the page puts together are the server's own", () => {
  assert.deepEqual(plainMove("swap", FOOD), move("swap chocolate gram"));
  assert.deepEqual(plainMove("end"), move("end"));
  assert.deepEqual(stickMove("smore", 1, "b"), move("smore b", 1));
  assert.deepEqual(stickMove("feed", 0, "a"), move("feed a"));
});

test("a move's own stick is that of whoever makes it", () => {
  assert.deepEqual(stickAt(frameOf(), move("smore b", 1).picks[0]), stick(2, 4));
  assert.equal(stickAt(frameOf(), "seat 1"), null);
});

test("a special is aimed a pick at a time, and a rival's stick is reached through its owner", () => {
  const uses = {
    "use trickster a 1b": ["stick 0a", "stick 1b"],
    "use trickster b 1b": ["stick 0b", "stick 1b"],
  };
  const guide = { uses, refusals: [{}, { "stick 1a": "it is raw" }] };
  const aim = new Aim("trickster", guide, ["use trickster b 1b"], 0, targetsOf(frameOf()));
  assert.deepEqual(aim.wanted, ["stick 0b"]);
  aim.point("stick 0b");
  assert.deepEqual([aim.wanted, aim.refusals], [["stick 1b"], guide.refusals[1]]);
  aim.point(aim.placeOf("stick 1b"));
  assert.deepEqual([aim.pointed, aim.move], ["seat 1", null]);
  aim.pick("stick 1b");
  assert.deepEqual(aim.move, move("use trickster b 1b"));
});

test("the last round opens after the last seat, and a seat is done once its turn is past", () => {
  const view = { players: 3, last_seat: 0, fires: 1, fires_to_end: 1, over: false, turn: 2 };
  const bySeat = (check, shown) => [0, 1, 2].map((seat) => check(shown, seat));
  assert.deepEqual(bySeat(opensLastRound, view), [false, true, false]);
  assert.deepEqual(bySeat(opensLastRound, { ...view, fires: 0 }), [false, false, false]);
  assert.deepEqual(bySeat(isDone, view), [false, false, false]);
  assert.deepEqual(bySeat(isDone, { ...view, in_last_round: true }), [false, true, false]);
});
