// boardgame.io with a trivial game: `server` serves it, and `players PORT` plays ten tables for each line of input.
const readline = require("node:readline");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { Server } = require("boardgame.io/server");

const LOOPBACK = "127.0.0.1";
const CELLS = 600; // Four digits and a comma each: 3 KB of JSON.

const game = {
  name: "count",
  setup: () => ({ cells: Array(CELLS).fill(1000) }),
  moves: { add: ({ G }, cell) => void G.cells[cell]++ },
  turn: { minMoves: 1, maxMoves: 1 },
};

async function serve() {
  // Its own `run` would listen on every interface.
  const { app, db } = Server({ games: [game], origins: [] });
  await db.connect();
  app.server.listen(0, LOOPBACK, () => console.log(app.server.address().port));
}

function until(client, condition) {
  return new Promise((resolve) => {
    const check = (state) => state && condition(state) && resolve();
    client.waiting = check;
    check(client.getState());
  });
}

async function seat(port, matchID, playerID) {
  const multiplayer = SocketIO({ server: `${LOOPBACK}:${port}`, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client = Client({ game, multiplayer, matchID, playerID, debug: false });
  client.subscribe((state) => client.waiting?.(state));
  client.start();
  await until(client, (state) => state.isConnected);
  return client;
}

async function playTable(clients, moves) {
  for (let move = 0; move < moves; move++) {
    clients[move % 2].moves.add(move % CELLS);
    // The turn passes only on the server's word.
    await Promise.all(clients.map((client) => until(client, (state) => state.ctx.turn === move + 2)));
  }
}

async function players(port) {
  let tables = [];
  for await (const line of input) {
    const [order, ...numbers] = line.split(" ");
    if (order === "seat") {
      tables.flat().forEach((client) => client.stop());
      tables = [];
      for (const match of numbers) tables.push([await seat(port, match, "0"), await seat(port, match, "1")]);
    } else {
      await Promise.all(tables.map((clients, table) => playTable(clients, Number(numbers[table]))));
    }
    console.log("done");
  }
}

const input = readline.createInterface({ input: process.stdin }).on("close", () => process.exit());
process.argv[2] === "server" ? serve() : players(process.argv[3]);
