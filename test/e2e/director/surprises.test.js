import assert from "node:assert/strict";
import { sceneOf, studioTest } from "./studio.js";

const SCENE = sceneOf([
  {
    id: "ada",
    type: "actor",
    x: -600,
    y: 0,
    actions: [{ type: "speak", text: "Hi" }, { type: "walk_to", x: 200, gait: "run" }],
  },
  { id: "bob", type: "actor", x: 900, y: 0 },
], [{
  id: "poke",
  trigger: { type: "clicked", source: "bob" },
  actions: [{ actor: "ada", type: "speak", text: "Leave him" }],
}]);

studioTest("the director does nothing unasked, and says what it did", async (step) => {
  await step("deleting, leaving a field, and exporting an edited run", { scene: SCENE }, async (user) => {
    const notice = user.panels.locator(".notice");
    await user.click(900, -500);
    await user.keys("Delete");
    assert.match(await notice.innerText(), /Deleted with bob:\s+When bob is clicked → ada says “Leave him”/);
    await user.shot("deleted");
    await user.command("undo-delete").click();
    assert.deepEqual(await user.scene(), SCENE);

    await user.click(-600, -500);
    await user.command("direct").click();
    await user.panels.locator(".queue .row").first().click();
    await user.field("text").fill("Hello there");
    await user.click(-1200, -100);
    assert.deepEqual((await user.object("ada")).actions, [
      { type: "speak", text: "Hello there" },
      SCENE.objects[0].actions[1],
    ]);
    await user.click(-1200, -100);
    assert.equal((await user.object("ada")).actions.length, 3);
    await user.keys("Control+z");

    const walked = (await user.snapshotAt(3)).objects.ada.x;
    await user.panels.locator(".queue .row").nth(1).click();
    await user.type("x", -900, ".action-form");
    assert.equal((await user.snapshot()).objects.ada.x, walked);
    await user.fromMenu("main-menu", "export");
    await notice.getByText("changed in mid-run").waitFor();
    assert.equal((await user.snapshot()).objects.ada.x, -900);
    await user.command("export-anyway").click();
    await user.page.locator("dialog[open]").waitFor();
  });
});
