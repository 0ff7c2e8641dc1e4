import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellPart, cellSide, sidePart } from "@clew/maze-core/internal";
import { holds } from "#testing/arbitraries.ts";
import { BucketQueue } from "./bucket_queue.ts";
import { Queue } from "./queue.ts";
import { RisingQueue } from "./rising_queue.ts";

Deno.test("A queue keeps its order as it wraps and grows, up to the last cell of any board", async () => {
  const entry = fc.tuple(fc.nat(2 ** 27 - 1), fc.integer({ min: -1, max: 5 }));
  const action = fc.oneof(entry, entry, fc.constant("oldest"));
  await holds(fc.array(action, { maxLength: 400, size: "max" }), (actions) => {
    const queue = new Queue();
    const model: number[][] = [];
    for (const action of actions) {
      if (typeof action !== "string") {
        queue.add(cellSide(...action));
        model.push([...action]);
      } else if (model.length > 0) {
        const pair = queue.takeOldest();
        assert.deepEqual(
          [cellPart(pair), sidePart(pair)],
          model.shift(),
        );
      }
      assert.equal(queue.size, model.length);
    }
  });
});

Deno.test("The priority queues give the newest item of the least priority", async () => {
  const actions = fc.array(fc.oneof(fc.nat(2), fc.constant("take")), {
    maxLength: 200,
    size: "max",
  });
  await holds(actions, (actions) => {
    for (const [queue, lowest] of [[new RisingQueue(5), 0], [new BucketQueue(), -1]] as const) {
      const model: { item: number; priority: number }[] = [];
      let last = 5;
      actions.forEach((action, item) => {
        if (typeof action === "number") {
          queue.add(item, last + lowest + action);
          model.unshift({ item, priority: last + lowest + action });
        } else if (model.length > 0) {
          const least = model.sort((a, b) => a.priority - b.priority).shift()!;
          assert.equal(
            queue instanceof RisingQueue ? queue.take(queue.leastPriority()) : queue.take(),
            least.item,
          );
          last = least.priority;
        }
        assert.equal(queue.size, model.length);
      });
    }
  });
});
