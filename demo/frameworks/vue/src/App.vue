<script setup lang="ts">
import { ref } from "vue";
import { scene } from "./scene";

const guests = ref(["guest-1", "guest-2"]);
const heard = ref("");
const shown = ref(true);
</script>

<template>
  <main>
    <button type="button" @click="guests.push(`guest-${guests.length + 1}`)">Add a guest</button>
    <button type="button" @click="shown = !shown">Show or hide</button>
    <output>{{ heard }}</output>
    <div v-if="shown">
      <stk-stage id="greeting" autoplay :scene="scene" @stk-signal="heard = $event.detail.name"></stk-stage>
      <stk-stage id="party" autoplay>
        <stk-rig v-for="(name, index) in guests" :key="name" :name="name" :x="index * 700" facing="left" gesture="dance"></stk-rig>
      </stk-stage>
    </div>
  </main>
</template>
