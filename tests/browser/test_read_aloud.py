"""Reading aloud, with a stand-in for the browser's voice."""

import json

from playwright.sync_api import expect

from tests.browser.clicking import press
from tests.server import situations

# Like real browsers, it has no voices at first, and like iOS it is silent until asked during a tap.
VOICE = """(() => {
  let [voices, allowed] = [[], false];
  self.heard = [];
  self.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel() {},
    speak(utterance) {
      allowed ||= self.event?.isTrusted && ["click", "change"].includes(self.event.type);
      if (!allowed) return;
      heard.push(utterance.text);
      self.voiceUsed = utterance.voice.name;
      setTimeout(() => { utterance.onstart(); utterance.onend() });
    },
  });
  Object.defineProperty(self, "speechSynthesis", { value: synthesis });
  self.loadVoices = () => {
    voices = VOICES;
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
})()"""
ONLINE = {"name": "online", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "French", "lang": "fr-FR", "localService": True}
ENGLISH = {"name": "English", "lang": "en_GB", "localService": True}


def give_voices(page, *voices):
    page.add_init_script(VOICE.replace("VOICES", json.dumps(voices)))


def hear(page, words):
    """Everything that has been said since last time, once these words have been."""
    page.wait_for_function("words => heard.join(' ').includes(words)", arg=words)
    return page.evaluate("heard.splice(0).join(' ')")


def test_little_campers_offers_it_and_a_device_with_no_voice_says_so(person):
    ana = person()
    give_voices(ana.page, ONLINE, FRENCH)
    ana.page.goto("/new/roast")
    ana.page.get_by_role("radio", name="Little campers").check()
    ana.page.evaluate("loadVoices()")
    ana.page.get_by_role("switch", name="Read aloud").check()
    expect(ana.toast).to_contain_text("no voice for your language")
    assert ana.page.evaluate("heard") == []


def test_a_lesson_and_then_a_game_are_read_out_but_a_hand_only_on_asking(person, server):
    ana = person()
    page = ana.page
    give_voices(page, ONLINE, FRENCH, ENGLISH)
    page.goto("/learn/roast?deck=little")
    page.evaluate("loadVoices()")
    ana.button("Read aloud").click()
    hear(page, page.locator(".lesson-words p").text_content())
    assert page.evaluate("voiceUsed") == "English"

    hands = [["mallow"] * 6 + ["zippy"], ["mallow"] * 6 + ["gram"]]
    game = situations.roast(hands=hands, deck=["chocolate"] * 30 + ["fire"])
    ana.open(server.deal(game, [ana.seat, "easy"]))
    page.evaluate("loadVoices()")
    page.locator(".banner").click()
    said = hear(page, "Tap a card")
    assert said.startswith("Your turn")

    press(page, "hand zippy 0")
    said += hear(page, "bright button")
    written = page.locator(".kit-prompt").text_content()
    assert written not in said
    ana.button("Read to me").click()
    hear(page, written)

    press(page, "hand zippy 0")
    press(page, "hand mallow 0")
    press(page, "swap")
    said += hear(page, "You drew a card.")
    expect(page.locator(".roast-hand")).to_contain_text("Chocolate")
    assert "Chocolate" not in said and "Zippy" not in said

    press(page, "end")
    page.wait_for_function("() => /Ember’s turn Ember .*Your turn/.test(heard.join(' '))")
