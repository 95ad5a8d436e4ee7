import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from "@angular/core";
import { scene } from "./scene";

@Component({
  selector: "app-root",
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <main>
      <button type="button" (click)="addGuest()">Add a guest</button>
      <button type="button" (click)="shown.set(!shown())">Show or hide</button>
      <output>{{ heard() }}</output>
      @if (shown()) {
        <stk-stage id="greeting" autoplay [scene]="scene" (stk-signal)="heard.set($event.detail.name)" />
        <stk-stage id="party" autoplay>
          @for (name of guests(); track name) {
            <stk-rig [name]="name" [x]="$index * 700" facing="left" gesture="dance" />
          }
        </stk-stage>
      }
    </main>
  `,
})
export class App {
  readonly scene = scene;
  readonly guests = signal(["guest-1", "guest-2"]);
  readonly heard = signal("");
  readonly shown = signal(true);

  addGuest(): void {
    this.guests.update((guests) => [...guests, `guest-${guests.length + 1}`]);
  }
}
