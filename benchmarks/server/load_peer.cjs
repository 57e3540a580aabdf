// The peer for load.py: boardgame.io's server, on the least of a four-player game.
// Given a folder, it keeps its games there with its own file store, and otherwise in memory.

const { FlatFile, Server } = require("boardgame.io/server");

const tally = {
  name: "tally",
  setup: () => ({ total: 0, hands: [0, 1, 2, 3].map((seat) => [seat, 1, 2, 3, 4]) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    add: ({ G }, number) => {
      G.total += number;
    },
  },
  playerView: ({ G, playerID }) => ({ total: G.total, hand: G.hands[playerID] }),
};

// It prints a line of its own as it starts, where load.py expects the address.
console.log = () => {};
const [dir] = process.argv.slice(2);
Server({ games: [tally], origins: false, db: dir && new FlatFile({ dir }) })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => {
    process.stdout.write(`ready at http://127.0.0.1:${appServer.address().port}\n`);
  });
