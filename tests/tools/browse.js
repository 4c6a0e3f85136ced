// Follows a plan in headless Chromium: `browse.js FOLDER PLAN.json`. The plan is a list of `[step, argument]`.
// It prints a list of what the steps that look have seen.

const { execSync } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { source: axe } = require("axe-core");
const { chromium } = require("playwright-core");
const serve = require("./learning_system.js");

/** The seed of an attempt is the microseconds of its start, which this makes 1000. */
function steadySeed() {
  const Real = Date;
  const now = () => Math.floor(Real.now() / 1000) * 1000 + 1;
  globalThis.Date = new Proxy(Real, { construct: (_, values) => Reflect.construct(Real, values.length ? values : [now()]) });
}

async function main() {
  const [folder, plan] = [process.argv[2], JSON.parse(readFileSync(process.argv[3], "utf8"))];
  const { gpu = false, size = [1280, 760], ...options } = plan[0][0] === "browser" ? plan.shift()[1] : {};
  const system = await serve(folder);
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium || command -v chromium-browser").toString().trim(),
    args: [gpu ? "--enable-unsafe-swiftshader" : "--disable-3d-apis", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  const page = await browser.newPage({ viewport: { width: size[0], height: size[1] }, ...options });
  /** @type {string[]} */
  const complaints = [];
  /** @type {unknown[]} */
  const seen = [];
  page.setDefaultTimeout(30_000);
  await page.exposeFunction("complain", (/** @type {string} */ words) => complaints.push(words));
  await page.addInitScript(steadySeed);
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("dialog", (dialog) => complaints.push("a dialog") && dialog.dismiss());
  page.on("request", (it) => it.url().startsWith(system.origin) || complaints.push(`fetched ${it.url()}`));

  const frame = () => page.frames().at(-1);
  const frames = (/** @type {number} */ count) =>
    frame().evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  // With the scene in view the player never rests.
  const settle = async () => {
    await frames(4);
    await frame().waitForFunction(() => !document.querySelector("#stage[data-busy=true]:not(:has([role=application]))"));
  };
  const button = (/** @type {string} */ name) => frame().getByRole("button", { name, exact: true }).first();
  const focused = () => frame().evaluate(() => document.activeElement?.getAttribute("aria-label") ?? document.activeElement?.textContent);

  /** @type {Record<string, (argument: any) => Promise<unknown> | void>} */
  const steps = {
    async open(path) {
      await page.goto(system.origin + path);
      await frame().locator("#mirror button, #cover button:visible").first().waitFor();
    },
    /** As a learning system does when the trainee goes on to something else. */
    async close() {
      await frame().goto("about:blank");
      await page.waitForTimeout(500);
    },
    async click(name) {
      const target = button(name);
      // One that is scrolled out of view comes into it with the focus.
      if (await target.evaluate((it) => it.className === "away" || it.clientHeight < 12)) {
        await target.focus();
        await settle();
      }
      await target.click();
    },
    tap: (name) => button(name).tap(),
    async tab(name) {
      await button(name).waitFor();
      for (let presses = 0; (await focused()) !== name; presses++) {
        if (presses > 100) throw new Error(`Tab never gets to ${name}`);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    },
    press: (key) => page.keyboard.press(key),
    async hold([key, count]) {
      await page.keyboard.down(key);
      await frames(count);
      await page.keyboard.up(key);
    },
    point: ([x, y]) => page.mouse.click(x, y),
    type: (text) => frame().getByRole("textbox").pressSequentially(text),
    until: (words) => frame().getByText(words).first().waitFor(),
    until_gone: (words) => frame().getByText(words).waitFor({ state: "detached" }),
    system: (changes) => void Object.assign(system, changes),
    resize: ([width, height]) => page.setViewportSize({ width, height }),
    lose_gpu: () => frame().evaluate(() => document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext()),
    shoot: (path) => page.screenshot({ path }),
    async look() {
      const shown = await frame().evaluate(() => ({
        title: document.title,
        language: `${document.documentElement.lang} ${document.documentElement.dir}`,
        texts: [...document.querySelectorAll("#mirror > :not([data-kind=news]), #alert, #cover:not([hidden]) p")].map((it) => it.getAttribute("aria-label") ?? it.textContent),
        announced: document.querySelector("[aria-live]")?.textContent,
        tags: [...new Set([...document.querySelectorAll("body *")].map((it) => it.localName))].sort(),
      }));
      seen.push({ ...shown, focus: await focused(), cmi: system.cmi, complaints: complaints.splice(0) });
    },
    async audit() {
      await frame().evaluate(axe);
      const { violations } = await frame().evaluate(() => /** @type {any} */ (window).axe.run());
      seen.push(violations.map((/** @type {any} */ it) => `${it.id}: ${it.nodes[0].html}`));
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      seen.push({ name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") });
    },
    async replay(attempt) {
      const replayed = await frame().evaluate(async (attempt) => {
        const { replay } = await import(new URL("peoplekit.js", document.scripts[0].src).href);
        const { body } = await fetch(document.getElementById("cover")?.dataset.mission ?? "");
        const bundle = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
        return replay(new Uint8Array(bundle), attempt);
      }, attempt);
      seen.push(replayed);
    },
  };
  try {
    for (const [step, argument] of plan) {
      try {
        await steps[step](argument);
        await settle();
      } catch (error) {
        await steps.look(null);
        throw new Error(`${step} ${argument}: ${error}\n${JSON.stringify(seen.at(-1))}`);
      }
    }
    console.log(JSON.stringify(seen));
  } finally {
    await browser.close();
    system.close();
  }
}

main();
