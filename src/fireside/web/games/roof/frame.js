// The types of Roof's frames.

/** @import {GameFrame} from "../kit/frame.js" */
/** @import {RoofGuide, RoofLegend, RoofView} from "./shapes.js" */

/** @typedef {{saved: string[][]}} RoofPosition `saved` is the kept cards. */
/** @typedef {GameFrame<RoofView, RoofLegend, RoofGuide, RoofPosition>} Frame */
/** @typedef {Frame["view"]} View */

export {};
