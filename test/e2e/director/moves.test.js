import assert from "node:assert/strict";
import { sceneOf, studioTest } from "./studio.js";

const POSES = [
  { type: "pose", hips: { x: 0, y: -250 }, left_hand: "hips", right_hand: "hips" },
  { type: "pose", left_hand: { x: -250, y: -950 }, right_hand: { x: 250, y: -950 } },
];
const scene = sceneOf([
  { id: "ada", type: "actor", x: -500, y: 0, actions: POSES },
  { id: "bob", type: "actor", x: 500, y: 0 },
]);

studioTest("moves in the director", async (step) => {
  await step(
    "poses are saved as a move, named, retimed and given to another actor",
    { scene },
    async (user) => {
      await user.click(-500, -550);
      await user.panels.locator(".queue .row").nth(1).click();
      await user.shot("move-save");
      await user.command("save-move").click();
      await user.field("move-name").and(user.panels.locator(":focus")).waitFor();
      await user.type("move-name", "wave");
      await user.panels.getByText("Something else is already called wave.").first().waitFor();
      await user.type("move-name", "ta-da");
      await user.type("move-length", 2);
      await user.panels.getByText("Timing of each pose").click();
      await user.type("move-key-0", 0.4);
      await user.shot("move-fields");
      assert.deepEqual((await user.scene()).moves["ta-da"].keys.map(({ at }) => at), [0.4, 1.4]);
      assert.deepEqual((await user.object("ada")).actions, [{ type: "gesture", name: "ta-da" }]);

      await user.click(500, -550);
      await user.fromMenu("add-action", "add-gesture");
      await user.field("name", ".action-form").selectOption("ta-da");
      for (const { joints } of Object.values((await user.snapshotAt(1.4)).objects)) {
        assert.ok(Math.abs(joints.right_hand.y + 950) < 5);
      }
    },
  );
});
