<script lang="ts">
  import { scene } from "./scene";

  const guests = $state(["guest-1", "guest-2"]);
  let heard = $state("");
  let shown = $state(true);
</script>

<main>
  <button type="button" onclick={() => guests.push(`guest-${guests.length + 1}`)}>Add a guest</button>
  <button type="button" onclick={() => shown = !shown}>Show or hide</button>
  <output>{heard}</output>
  {#if shown}
    <stk-stage id="greeting" autoplay {scene} onstk-signal={(event) => heard = event.detail.name}></stk-stage>
    <stk-stage id="party" autoplay>
      {#each guests as name, index (name)}
        <stk-rig {name} x={index * 700} facing="left" gesture="dance"></stk-rig>
      {/each}
    </stk-stage>
  {/if}
</main>
