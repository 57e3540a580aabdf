// The types of what a scene is given. Those in each shapes.d.ts are made from the engine's own.

/** @import {Frame, NarratedEvent, Position, View} from "../../server/shapes.js" */

/** @typedef {{refusals: Record<string, string>}} Refusals What every game's guide has. */

/**
 * What one seat is shown of one game: at a table, in a replay or in a lesson.
 * @template GameView
 * @template Legend
 * @template {Refusals} Guide
 * @template [GamePosition={}]
 * @typedef {Pick<Frame, "seats" | "top_discard" | "move_details"> & {
 *   view: View & GameView, legend: Legend, guide: Guide | null,
 *   revealed: (Position & GamePosition) | null,
 * }} GameFrame
 */

/**
 * An event, with the details of its kind.
 * @typedef {NarratedEvent & Record<string, any>} GameEvent
 */

export {};
