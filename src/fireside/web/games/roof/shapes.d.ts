// Made by `python -m tools.page_types`. Do not edit.

export type CardLegend = {
  symbol: string;
  value: number;
  copies: number;
};

export type KeptView = {
  cards: string[];
  card_points: number;
  set_points: Record<string, number>;
};

export type LineGuide = {
  keep: string[];
  discard: string[];
  points: number;
  move: string;
  cells: string[];
  sets_up_chain: boolean;
};

export type Payment = {
  keep: string[];
  discard: string[];
  points: number;
};

export type RoofGuide = {
  refusals: Record<string, string>;
  lines: LineGuide[];
  owed: Payment | null;
  carries: Record<string, string[]>;
  chain_carries: string[];
};

export type RoofLegend = {
  symbols: string[];
  cards: Record<string, CardLegend>;
  settings: SettingsLegend;
};

export type RoofMoveDetails = {
  verb: string;
  card?: string;
  cells?: string[];
};

export type RoofPosition = {
  saved: string[][];
};

export type RoofView = {
  phase: string;
  draws_left: number;
  allowance: number;
  source: string | null;
  line: string | null;
  owed: string[];
  discards_left: number;
  carried: string | null;
  last_turn: boolean;
  house: Record<string, StackView>;
  yard: Record<string, string>;
  open_ring: number;
  market: string[];
  kept_sizes: number[];
  kept: KeptView[] | null;
  scores: number[] | null;
};

export type SettingsLegend = {
  card_values: number[];
  tiles_per_symbol: number;
  draws: number;
  market_size: number;
  market_limit: number;
  mixed_draws: boolean;
  hand_limit: number;
  line_discards: number;
  chain_draws: number;
  cross_gaps: boolean;
  smallest_deck: number;
  idle_rounds: number;
  three_bonus: number;
  four_bonus: number;
  title?: string;
  open_piles?: boolean;
};

export type StackView = {
  top: string | null;
  height: number;
};

export type TurnSoFar = {
  phase: string;
  draws_left: number;
  allowance: number;
  source: string | null;
  line: string | null;
  owed: string[];
  discards_left: number;
  carried: string | null;
  last_turn: boolean;
};
