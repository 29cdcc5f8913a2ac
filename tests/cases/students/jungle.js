// The jungle, which loses any line that is typed while no question is open.

const fs = require("fs");
const readline = require("readline/promises");
const { setTimeout: pause } = require("timers/promises");

const STEPS = { N: [0, 1], S: [0, -1], E: [1, 0], W: [-1, 0] };

async function play(terminal) {
  const numbers = fs.readFileSync(__dirname + "/unknowns", "utf8").trim().split(/\s+/);
  const [boat, ...hazards] = [0, 2, 4, 6, 8].map((i) => `${numbers[i]}, ${numbers[i + 1]}`);
  console.log("The boat is at", boat);
  let [x, y] = [0, 0];
  for (;;) {
    await pause(0);
    const [east, north] = STEPS[await terminal.question("Which way? ")];
    [x, y] = [x + east, y + north];
    const here = `${x}, ${y}`;
    const radius = Math.max(Math.abs(x), Math.abs(y));
    console.log("You are at", here);
    if (hazards.includes(here)) return "Something got you.";
    if (here == boat) return "You sail away.";
    if (radius > 10) return "You drown.";
    if (radius == 10) console.log("You are on the beach.");
  }
}

const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
play(terminal).then((ending) => {
  console.log(ending);
  terminal.close();
});
