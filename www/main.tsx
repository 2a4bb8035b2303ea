import "./styles/index.css";
import { render } from "preact";
import { App } from "./shell/App";
import { startAutosaving } from "./state/autosave";
import { startLoop } from "./state/loop";
import { listenForArrivals, openFirstWork } from "./state/open";
import { listenForShortcuts } from "./state/shortcuts";

const root = document.getElementById("app") as HTMLElement;
listenForArrivals();
await openFirstWork();
root.replaceChildren();
render(<App />, root);
startLoop();
startAutosaving();
listenForShortcuts();
