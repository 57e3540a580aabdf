import assert from "node:assert/strict";
import { test } from "node:test";
import { letterOf } from "../../src/fireside/web/games/kit/letters.js";
import { lastTurnInWords } from "../../src/fireside/web/games/kit/words.js";

test("a shortcut goes by its letter on a Latin keyboard, and by its place on any other", () => {
  for (const [layout, key, code, letter] of [
    ["American", "s", "KeyS", "S"],
    ["French", "m", "Semicolon", "M"],
    ["French", ",", "KeyM", null],
    ["French", "?", "KeyM", "?"],
    ["Arabic", "س", "KeyS", "S"],
    ["Arabic", "؟", "Slash", "?"],
    ["Japanese", "Process", "KeyH", "H"],
    ["Norwegian", "ø", "Semicolon", null],
  ])
    assert.equal(letterOf({ key, code }), letter, layout);
});

test("the previous turn is the latest to have ended", () => {
  const turn = (name) => [
    { kind: "turn", text: `${name}’s turn.` },
    { kind: "move", text: null },
    { kind: "draw", text: `${name} drew.` },
  ];
  const log = ["Ana", "Bo", "Cy"].flatMap(turn);
  assert.equal(lastTurnInWords(log, false), "Bo’s turn. Bo drew.");
  assert.equal(lastTurnInWords(log, true), "Cy’s turn. Cy drew.");
  assert.equal(lastTurnInWords(turn("Ana"), false), "There is no earlier turn to tell.");
});
