// Everything else that users call, at a usual size, at ten times that, and at the limits.

const SIZES = {
  "1,000 points, 3 x 8": [1000, 3, 8],
  "10,000 points, 3 x 28": [10_000, 3, 28],
  "100,000 points, 8 x 256": [100_000, 8, 256],
};

export default async function operations(page, origin) {
  await page.goto(`${origin}/benches/blank.html`);
  return page.evaluate(async (sizes) => {
    const module = await import("/pkg/backprop_playground.js");
    const { Entry, Playground, Session, readTable } = module;
    const { xorPoints } = await import("/benches/timing.js");
    await module.default();
    const rows = {};
    for (const [size, [count, layers, units]] of Object.entries(sizes)) {
      const time = (operation, action) => {
        const times = [0, 1, 2].map(() => {
          const start = performance.now();
          action()?.free?.();
          return performance.now() - start;
        });
        rows[operation] = {
          ...rows[operation],
          operation: `${operation}, ms`,
          [size]: times.sort((a, b) => a - b)[1].toFixed(1),
        };
      };
      // Three are added below.
      const points = xorPoints(count - 3).map((point) => point.map((value) => Number(value.toFixed(5))));
      const network = { hidden: Array(layers).fill({ units }) };
      const playground = new Playground({ data: { points }, network });
      const [table, saved, link] = [`x,y,label\n${points.join("\n")}`, playground.save(), playground.toLink("")];
      const session = Session.load(saved);
      time("readTable", () => readTable(table));
      time("new Playground", () => new Playground({ data: { points }, network }));
      time("save", () => playground.save());
      time("load", () => Playground.load(saved));
      time("toLink", () => playground.toLink(""));
      time("fromLink", () => Playground.fromLink(link));
      time("points as CSV", () => session.pointsCsv());
      time("PyTorch script", () => playground.toPyTorch());
      const brush = { x: 0, y: 0, radiusX: 1, radiusY: 1 };
      time("add a point", () => session.apply({ addPoint: { brush, label: 0 } }));
      for (const kind of module.catalogue().inits) {
        session.apply({ set: { init: kind } });
        time(`re-roll, ${kind}`, () => session.apply("reroll"));
      }
      if (count > 10_000) continue;
      const racer = Session.load(saved);
      racer.startRace({ lanes: [{ optimizer: "adam" }], seeds: 1, epochs: 100, goal: 1e-9 });
      time("one race entry of 100 epochs", () => new Entry(racer.contestant(0)).outcome());
    }
    return Object.values(rows);
  }, SIZES);
}
