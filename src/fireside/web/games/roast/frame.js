// The types of Roast's frames.

/** @import {GameFrame} from "../kit/frame.js" */
/** @import {RoastGuide, RoastLegend, RoastView, StickView} from "./shapes.js" */

/** @typedef {GameFrame<RoastView, RoastLegend, RoastGuide>} Frame */
/** @typedef {Frame["view"]} View */

/**
 * The scene marks a stick `burnt` while it goes up in flames.
 * @typedef {StickView & {burnt?: boolean}} Stick
 */

export {};
