// Made by `python -m tools.page_types`. Do not edit.

export type CardLegend = {
  name: string;
  kind: "mallow" | "special" | "food" | "event";
  text: string;
  effects: Record<string, number | boolean>;
  copies: number;
  picture?: string;
  flavour?: string;
};

export type RoastGuide = {
  refusals: Record<string, string>;
  specials: Record<string, SpecialGuide>;
  burns: Record<string, string[]>;
  last_actions: string[];
  roasts: Record<string, string[]>;
};

export type RoastLegend = {
  cards: Record<string, CardLegend>;
  settings: SettingsLegend;
  smore_points: number[][];
};

export type RoastMoveDetails = {
  verb: string;
  cards: string[];
  own_stick?: string;
  picks?: string[];
};

export type RoastView = {
  sticks: ((StickView | null)[])[];
  scores: number[];
  guarded: number[];
  fires: number;
  phase: "act" | "feed" | "over";
  actions_left: number;
  bears: number;
  fires_to_end: number;
  fire_depth: number | null;
  stalled?: number[];
  last_seat?: number;
  in_last_round?: boolean;
};

export type SettingsLegend = {
  hand_size: number;
  actions: number;
  sticks: number;
  stick_capacity: number;
  swap_limit: number;
  burn_level: number;
  long_night: boolean;
  idle_rounds: number;
  fires_to_end: Record<string, number>;
  packs: Record<string, number>;
  preset?: string;
  title?: string;
  bears_demand?: Record<string, number>;
  finish_round?: boolean;
};

export type SpecialGuide = {
  refusal: string | null;
  uses?: Record<string, string[]>;
  refusals?: Record<string, string>[];
};

export type StickView = {
  cards: string[];
  level: number;
  points: number;
  about_to_burn: boolean;
};
