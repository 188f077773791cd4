// The page is the program: the same replies, and the same files.

import assert from "node:assert/strict";
import { readdir, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { test } from "node:test";
import { FILE, PAGE, says, visit } from "./visitor.js";

const json = (reply) => reply.split("\n").filter((line) => line.startsWith("{"));

test("the page is at most 3 MB", async () => assert((await stat(PAGE)).size <= 3e6));

for (const place of ["a file", "a server"]) {
  visit(`the example command files give the program's JSON, from ${place}`, {}, async (visitor) => {
    const url = place === "a file" ? FILE : await visitor.serve();
    const names = (await readdir("docs/examples")).filter((name) => name.endsWith(".skirmish"));
    assert(names.length >= 3);
    const tab = await visitor.open(`${url}?json`);
    await visitor.context.setOffline(true);
    const paths = names.map((name) => resolve("docs/examples", name));
    assert.deepEqual(json(await tab.pick(...paths)), visitor.program(...paths));
  });
}

visit("both games, packs, lessons and analysis give the program's JSON", {}, async (visitor) => {
  const commands = [
    "solve; hint; recruit 2 army; quiz; done; run; why 1; review; undo 2; redo 2; back; show; rules armor",
    "new orcs seed 9007199254740991; odds 5000; step 4; why; run; new elves seed 3; run; transcript",
    "new ants pack spring-term.toml; solve; recruit honeypot; done; run; show pack",
    "tutorial 1; recruit carpenter; done; step; next; hint; tutorial list; tutorial leave",
    "puzzle easy 1; hint; puzzle medium 2; solve; puzzle hard 3; review; puzzle list; quiz 3 seed 5",
  ];
  const pack = resolve("docs/examples/spring-term.toml");
  await visitor.write("spring-term.toml", await visitor.read(pack));
  const script = await visitor.write("all.skirmish", commands.join("\n"));
  const expected = visitor.program(basename(script));
  assert(expected.every((line) => JSON.parse(line).ok));
  assert.deepEqual(json(await (await visitor.open(`${FILE}?json`)).pick(script, pack)), expected);
});

visit("saves go both ways, and transcripts are the program's", {}, async (visitor) => {
  const game = "new orcs seed 7; step 3";
  visitor.program("-e", `${game}; save theirs.json; transcript theirs.md; transcript theirs.html`);
  const tab = await visitor.open();
  says(await tab.pick(`${visitor.folder}/theirs.json`), "restored from theirs.json");
  const files = await tab.download("save a.json; transcript b.md; transcript c.html", 3);
  const theirs = await Promise.all(["json", "md", "html"].map((ending) => visitor.read(`theirs.${ending}`)));
  assert.deepEqual(files, { "a.json": theirs[0], "b.md": theirs[1], "c.html": theirs[2] });

  await visitor.write("ours.json", (await tab.download("run; save ours.json"))["ours.json"]);
  const shown = (commands) => visitor.program("-e", `${commands}; show`).at(-1);
  assert.equal(shown("load ours.json"), shown(`${game}; run`));
});

visit("worksheets and exports are downloaded, and are the program's", {}, async (visitor) => {
  const commands = "worksheet w.md 20 seed 3; export camp; new orcs; place none 0/0; export grid.txt";
  visitor.program("-e", commands);
  const files = async (...paths) => {
    return Object.fromEntries(await Promise.all(paths.map(async (path) => [basename(path), await visitor.read(path)])));
  };
  assert.deepEqual(await (await visitor.open()).download(commands, 3), {
    "w.zip": await files("w.md", "w-key.md"),
    "camp.zip": await files(...[1, 2, 3, 4, 5].map((round) => `camp/horde_${round}.data`)),
    ...(await files("grid.txt")),
  });
});

visit("a download under the name of an opened file is refused, until it is forced", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.pick(await visitor.write("grid.txt", "O\n\n  D\n"));
  says(await tab.type("place orc 5/5; export grid.txt"), "its contents would be lost");
  assert.deepEqual(tab.downloads, []);
  const first = await tab.download("export grid.txt force");
  assert.notDeepEqual(await tab.download("place orc 6/6; export grid.txt"), first, "its own file needs no force");
});

visit("dropped files are opened, several hordes as a campaign, and a bad one changes nothing", {}, async (visitor) => {
  const tab = await visitor.open();
  const drop = (files) => tab.during(() => tab.page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files));
  says(await drop({ "horde_1.data": "Z", "horde_2.data": "Z", "horde_3.data": "Z" }), "3 rounds");
  says(await drop({ "horde_1 (1).data": "SS", "horde_2(3).data": "G" }), "2 rounds");
  await tab.reload();
  says(await tab.type("new ants from ."), "2 rounds");
  for (const name of ["a.skirmish", "a.lesson", "a.txt", "a.toml"]) says(await drop({ [name]: "" }), "is empty");
  says(await drop({ "bad.data": "SQ" }), "bad.data:1:2");
  assert.match(await tab.label(), /round 1\/2/);
  await drop({ "my grid.txt": "O\n\n  D\n" });
  assert.match(await tab.label(), /1 orc · 1 dwarf/);
});

visit("what a browser cannot do says so", {}, async (visitor) => {
  const tab = await visitor.open();
  says(await tab.type("watch"), "watch does not work on this page");
  says(await tab.type("check -- java Main"), "it needs the installed program");
  says(await tab.type("quit"), "close this tab");
  says(await tab.type("show food"), "100 food");
});

visit("users' text stays text", {}, async (visitor) => {
  const attack = "<img src=x onerror=alert(1)>";
  const tab = await visitor.open();
  says(await tab.type(`echo ${attack}`), `${attack} ${attack}`);
  says(await tab.pick(await visitor.write(`${attack}.toml`, `game = "ants"\ntitle = "${attack}"`)), attack);
  says(await tab.reload(), attack);
  assert.equal(await tab.page.title(), attack);
  assert.equal(await tab.page.locator("img").count(), 0);
});
