// Chromium, driven through its debugging protocol over a pipe, with a fresh profile.
import { spawn } from "node:child_process";

export async function openBrowser(profile) {
  const flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-sync", "--disable-background-networking",
    "--disable-component-update", "--remote-debugging-pipe", `--user-data-dir=${profile}`];
  if (process.getuid() === 0) flags.push("--no-sandbox"); // It refuses to run as root otherwise.
  const browser = spawn(process.env.CHROMIUM ?? "chromium", flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const waiting = [];
  const events = [];
  let unread = "";
  browser.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const { id, result, error, ...event } of messages.map((message) => JSON.parse(message))) {
      if (id === undefined) events.push(event);
      else if (error) waiting[id].reject(new Error(error.message));
      else waiting[id].resolve(result);
    }
  });
  const send = (method, params = {}, sessionId = undefined) => new Promise((resolve, reject) => {
    browser.stdio[3].write(`${JSON.stringify({ id: waiting.push({ resolve, reject }) - 1, method, params, sessionId })}\0`);
  });
  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });

  // Under a page from a file, a frame has a process of its own.
  async function frameContext() {
    const frame = (await send("Target.getTargets")).targetInfos.find(({ type }) => type === "iframe");
    if (frame) return [(await send("Target.attachToTarget", { targetId: frame.targetId, flatten: true })).sessionId];
    const frameId = (await page.send("Page.getFrameTree")).frameTree.childFrames[0].frame.id;
    return [sessionId, (await page.send("Page.createIsolatedWorld", { frameId })).executionContextId];
  }

  const page = {
    events,
    send: (method, params) => send(method, params, sessionId),
    close: () => new Promise((resolve) => browser.on("exit", resolve) && send("Browser.close")),

    // In the page, or in its one frame.
    async value(expression, inFrame = false) {
      const [session, contextId] = inFrame ? await frameContext() : [sessionId];
      const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, contextId, awaitPromise: true, returnByValue: true }, session);
      if (exceptionDetails) throw new Error(`${expression}: ${exceptionDetails.exception.description}`);
      return result.value;
    },

    // Gives the value once it is true.
    async eventually(expression, inFrame = false) {
      for (let attempt = 0; attempt < 3000; attempt++) {
        const value = await page.value(expression, inFrame);
        if (value) return value;
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      throw new Error(`never true: ${expression}`);
    },

    async open(url, width, height) {
      await page.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: width < 600 });
      await page.value("window.isOld = true");
      await page.send("Page.navigate", { url });
      await page.eventually("!window.isOld && document.readyState === 'complete'");
    },

    async press(key) {
      const windowsVirtualKeyCode = { Tab: 9, Enter: 13, ArrowRight: 39 }[key];
      await page.send("Input.dispatchKeyEvent", { type: "keyDown", key, windowsVirtualKeyCode, text: key === "Enter" ? "\r" : "" });
      await page.send("Input.dispatchKeyEvent", { type: "keyUp", key, windowsVirtualKeyCode });
    },
  };
  for (const domain of ["Runtime", "Network", "Log"]) await page.send(`${domain}.enable`);
  return page;
}
