// The types of Roof's frames.

/** @import {GameFrame} from "../kit/frame.js" */
/** @import {RoofGuide, RoofLegend, RoofView} from "./shapes.js" */

/** @typedef {{hands: string[][], saved: string[][]}} Position `saved` is the kept cards. */
/** @typedef {GameFrame<RoofView, RoofLegend, RoofGuide, Position>} Frame */
/** @typedef {Frame["view"]} View */

export {};
