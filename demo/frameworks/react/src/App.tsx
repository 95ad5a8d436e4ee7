import { type ReactElement, useState } from "react";
import { scene } from "./scene";

export function App(): ReactElement {
  const [guests, setGuests] = useState(["guest-1", "guest-2"]);
  const [heard, setHeard] = useState("");
  const [shown, setShown] = useState(true);
  return (
    <main>
      <button type="button" onClick={() => setGuests([...guests, `guest-${guests.length + 1}`])}>
        Add a guest
      </button>
      <button type="button" onClick={() => setShown(!shown)}>Show or hide</button>
      <output>{heard}</output>
      {shown && (
        <>
          <stk-stage
            id="greeting"
            autoplay
            scene={scene}
            onstk-signal={(event) => setHeard(event.detail.name)}
          />
          <stk-stage id="party" autoplay>
            {guests.map((name, index) => (
              <stk-rig key={name} name={name} x={index * 700} facing="left" gesture="dance" />
            ))}
          </stk-stage>
        </>
      )}
    </main>
  );
}
