// A challenge goes from one player's browser to another's, and back.
import assert from "node:assert/strict";
import test from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { Game, beamsPixel, native, serve } from "./harness.mjs";

const CAN_COPY = { permissions: ["clipboard-read", "clipboard-write"] };
const withTrace = (link) => link.replace("/#", "/?trace#");

/** Plays About Turn, and returns how it ends. The further right the lantern goes, the later the turn. */
async function play(game, lanternX) {
  await game.page.mouse.move(...beamsPixel(16, 3), { steps: 3 });
  await game.step(3);
  await game.page.keyboard.press("Space");
  await game.step(38);
  await game.page.mouse.move(...beamsPixel(lanternX, 3));
  const ended = JSON.parse(await game.expect("ended ", 300));
  await game.expect("screen ");
  await game.step(4);
  return ended;
}

async function copyLink(game, button) {
  await game.clickButton(button);
  await game.expect("notice The link has been copied");
  const link = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.length <= 2000, `${link.length} letters`);
  return link;
}

test("a win's link is opened in a fresh profile, beaten, and sent back", async (t) => {
  const site = await serve(t);
  const sender = await Game.open(t, CAN_COPY);
  await sender.visit(`${site.origin}/?trace#beams/about-turn`);
  const first = await play(sender, 21.2);
  assert.equal(first.outcome, "won");
  const link = await copyLink(sender, "Challenge a friend");

  const friend = await Game.open(t, CAN_COPY);
  await friend.visit(withTrace(link));
  const toBeat = await friend.expect("to beat: ");
  assert.match(toBeat, new RegExp(`^Won in 0:0?${Math.floor(first.ticks / 60)}\\.`));
  await friend.clickButton("Beat it");
  await friend.expect("screen race/");
  // A reload in mid-play comes back to the race.
  await friend.page.reload();
  await friend.loaded();
  const second = await play(friend, 20.8);
  assert.ok(second.outcome === "won" && second.ticks < first.ticks, JSON.stringify([first, second]));
  const answer = await copyLink(friend, "Send yours back");

  await sender.visit(withTrace(answer));
  assert.notEqual(await sender.expect("to beat: Won in "), toBeat.slice("Won in ".length));
  assert.equal(JSON.parse(native("replay", answer, "--json")).ticks, second.ticks);
  await friend.assertClean();
});

test("a link with one input changed shows the result that the rules give", async (t) => {
  const code = native("share", "levels/beams/stepping-stone.replay.json").trim();
  const replay = JSON.parse(inflateSync(Buffer.from(code.slice("share/1".length), "base64url")));
  const [, lastMove] = replay.inputs.findLast(([, input]) => input !== "start");
  lastMove[Object.keys(lastMove)[0]] = [1710, 300];
  const forged = `share/1${deflateSync(JSON.stringify(replay)).toString("base64url")}`;
  assert.equal(JSON.parse(native("replay", forged, "--json")).outcome, "lost");

  const site = await serve(t);
  const game = await Game.open(t);
  await game.visit(`${site.origin}/?trace#${forged}`);
  assert.match(await game.expect("to beat: "), /^Lost after/);
  await game.assertClean();
});
