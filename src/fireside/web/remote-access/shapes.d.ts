// Made by `python -m tools.page_types`. Do not edit.

export type AccessStatus = {
  phones: PhonesStatus;
  internet: InternetStatus;
};

export type AccessWanted = {
  key: string;
  phones?: boolean | null;
  address?: string | null;
  internet?: boolean | null;
};

export type InternetStatus = {
  state: "off" | "starting" | "open" | "lost";
  problem: string | null;
};

export type Network = {
  address: string;
  name: string;
  doubt: "wsl" | "vpn" | "virtual" | "unplugged" | null;
};

export type PhonesStatus = {
  on: boolean;
  fixed: boolean;
  address: string | null;
  networks: Network[];
  problem: string | null;
};
