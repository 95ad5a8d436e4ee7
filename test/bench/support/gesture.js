// Times the frames of a page while a real mouse moves over it.

const MOVES = 240;
const MOVE_INTERVAL = 1000 / 60;

/** `placeAt(move)` gives the mouse's place. As with a real mouse, no move waits for the one before it. */
export async function timeMoves(page, placeAt) {
  const frames = await page.evaluateHandle(() => {
    const times = [];
    const note = (time) => (times.push(time), requestAnimationFrame(note));
    requestAnimationFrame(note);
    return times;
  });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await browser.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const atStart = await busy();
  await Promise.all(Array.from({ length: MOVES }, async (_, index) => {
    await new Promise((resolve) => setTimeout(resolve, index * MOVE_INTERVAL));
    await page.mouse.move(...placeAt(index + 1));
  }));
  const atEnd = await busy();
  const times = await frames.jsonValue();
  const gaps = times.slice(1).map((time, index) => time - times[index]).sort((a, b) => a - b);
  return {
    figures: {
      "frames a second": Math.round(1000 * gaps.length / (times.at(-1) - times[0])),
      "95th percentile frame, ms": Number(gaps[Math.floor(gaps.length * 0.95)].toFixed(1)),
      "main thread a frame, ms": Number(((atEnd - atStart) / gaps.length).toFixed(1)),
    },
    /** Milliseconds of the main thread since the last move. */
    busySince: async () => Math.round(await busy() - atEnd),
  };
}
