// The types of what a scene is given. Those in each shapes.d.ts are made from the engine's own.

/** @import {Frame, NarratedEvent, View} from "../../server/shapes.js" */

/** @typedef {{refusals: Record<string, string>}} Refusals What every game's guide has. */

/**
 * One seat's picture of one game: at a table, in a replay or in a lesson.
 * @template GameView
 * @template Legend
 * @template {Refusals} Guide
 * @template Position
 * @typedef {Pick<Frame, "seats"> & {
 *   view: View & GameView, legend: Legend, guide: Guide | null, revealed: Position | null,
 * }} GameFrame
 */

/**
 * An event, with the details of its kind.
 * @typedef {NarratedEvent & Record<string, any>} GameEvent
 */

export {};
