import { setSound, soundState, watchSound } from "../device/sound.js";
import { toolButton } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { tr } from "../ui/i18n.js";

const LOOKS = /** @type {const} */ ({
  on: ["sound", tr("Sound on")],
  muted: ["muted", tr("Muted")],
  asleep: ["muted", tr("Tap for sound")],
});

const button = new Widget(() => {
  const state = soundState();
  const [picture, label] = LOOKS[state];
  return toolButton(picture, label, () => setSound(state !== "on"), {
    class: ["tool", "sound", state],
    // Other keys wake the sound. If these did, the button press that follows would mute it.
    onkeydown: (event) => ["Enter", " "].includes(event.key) && event.stopPropagation(),
  });
});
watchSound(() => button.redraw());

/** The top bar's mute, which says whether this device can be heard. A page has only the one. */
export function soundButton() {
  return button.element;
}
