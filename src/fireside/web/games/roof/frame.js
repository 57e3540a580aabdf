// The types of Roof's frames.

/** @import {GameFrame} from "../kit/frame.js" */
/** @import {RoofGuide, RoofLegend, RoofPosition, RoofView} from "./shapes.js" */

/** @typedef {GameFrame<RoofView, RoofLegend, RoofGuide, RoofPosition>} Frame */
/** @typedef {Frame["view"]} View */

export {};
