import "./styles/index.css";
import { render } from "preact";
import { App } from "./shell/App";
import { startLoop } from "./state/loop";
import { listenForArrivals, openFirstWork } from "./state/open";
import { listenForShortcuts } from "./state/shortcuts";
import { startAutosaving } from "./state/work";

const root = document.getElementById("app") as HTMLElement;
openFirstWork();
root.replaceChildren();
render(<App />, root);
startLoop();
startAutosaving();
listenForArrivals();
listenForShortcuts();
