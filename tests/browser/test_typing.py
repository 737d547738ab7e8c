"""Typing Python by key events, on a phone whose keyboard takes half the screen."""

import pytest
from playwright.sync_api import expect

from support.audit import faults_of
from support.browser import PHONE, host_page, serving

pytestmark = pytest.mark.slow

LESSON = "learn/03-remembering.html"
ABOVE_KEYBOARD = {"width": 360, "height": 320}
# The editor takes its input in another way on Android.
ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36"
CARET_IS_IN_SIGHT = """() => {
  const caret = getSelection().getRangeAt(0).getClientRects()[0];
  const bar = document.activeElement.closest(".card").querySelector(".key-bar");
  const { top, bottom } = bar.getBoundingClientRect();
  const { offsetTop, height } = visualViewport;
  return caret?.top >= offsetTop && caret.bottom <= top && bottom <= offsetTop + height + 1;
}"""
# A keyboard on iOS shrinks the visual viewport alone, which no emulated phone does.
COVER_WITH_KEYBOARD = """() => {
  Object.defineProperty(visualViewport, "height", { value: 320 });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def key(card, name):
    return card.get_by_role("button", name=name, exact=True)


def test_an_exercise_is_typed_and_passed_above_a_keyboard(new_player, site):
    page = new_player(**PHONE).page
    page.goto(site + LESSON)
    card = page.locator("#do-steps_from")
    editor = card.get_by_role("textbox")
    for name, value in {"autocorrect": "off", "autocapitalize": "off"}.items():
        expect(editor).to_have_attribute(name, value)
    expect(editor).to_have_attribute("spellcheck", "false")  # On iOS, this ends smart quotes.
    card.locator(".cm-line").nth(6).tap()
    page.set_viewport_size(ABOVE_KEYBOARD)
    editor.evaluate("editor => editor.onblur = () => window.hasLostFocus = true")

    def enter(letters, *keys):
        page.keyboard.type(letters)
        for name in keys:
            key(card, name).tap()
        page.wait_for_function(CARET_IS_IN_SIGHT)

    enter("", "for")
    enter("other in ne", "neighbours", "Round brackets", "rows", "Comma")
    enter(" ", "cell", "Caret right", "Colon")
    enter("\nif other not in steps:")
    enter("\nst", "steps", "Square brackets", "other", "Caret right", "Equals")
    enter("steps[cell] + 1\n", "Outdent", "Indent", "frontier", "Dot", "append")
    enter("(other)")
    expect(key(card, "Run the program")).to_be_in_viewport(ratio=1)
    assert not page.evaluate("window.hasLostFocus")
    key(card, "Run the program").tap()
    expect(card.locator("[data-verdict]")).to_contain_text("It works")
    expect(card.locator("[data-verdict]")).to_be_in_viewport(ratio=1)

    page.set_viewport_size(PHONE["viewport"])
    watched = card.get_by_role("region", name="Watched values")
    card.get_by_role("combobox", name="Variable").select_option("steps")
    card.locator(".map").evaluate("map => map.scrollIntoView()")
    expect(watched).to_contain_text("(1, 1): 10}")
    for part in (card.locator(".map"), card.locator(".controls")):
        expect(part).to_be_in_viewport(ratio=0.99)
    editor.focus()
    assert faults_of(page) == []

    page.set_viewport_size({"width": 820, "height": 1180})  # A tablet has one column too.
    expect(watched).to_be_visible()


def test_a_blank_line_is_no_edit_until_an_input_method_types_on_it(new_player, site):
    page = new_player(**PHONE, user_agent=ANDROID).page
    page.goto(site + LESSON)
    card = page.locator("#do-steps_from")
    editor, line = card.get_by_role("textbox"), card.locator(".cm-line").nth(6)
    editor.wait_for()
    stored = page.evaluate("({ ...localStorage })")
    editor.focus()
    assert line.text_content() == " " * 8
    page.keyboard.press("ArrowDown")
    assert line.text_content() == ""
    page.keyboard.press("ArrowUp")
    assert line.text_content() == " " * 8
    assert page.evaluate("({ ...localStorage })") == stored

    line.evaluate("line => line.scrollIntoView({ block: 'end' })")
    page.evaluate(COVER_WITH_KEYBOARD)
    page.wait_for_function(CARET_IS_IN_SIGHT)

    tools = page.context.new_cdp_session(page)

    def compose(text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        tools.send("Input.imeSetComposition", {"text": text, **caret})
        expect(line).to_contain_text(text)

    compose("lin")
    compose("lin ju")
    tools.send("Input.insertText", {"text": "邻居"})
    key(card, "Equals").tap()
    compose("fr")
    key(card, "frontier").tap()
    key(card, "Dot").tap()
    compose("pop")
    page.reload()
    expect(line).to_contain_text("邻居")
    assert line.text_content() == " " * 8 + "邻居=frontier.pop"


def test_in_a_frame_the_keys_and_the_caret_stay_in_sight(new_player, site):
    page = new_player(**PHONE | {"viewport": ABOVE_KEYBOARD}).page
    frame = f"<iframe src='{site}{LESSON}' style='width: 100%; height: 9000px'></iframe>"
    with serving(host_page(frame)) as host:
        page.goto(host + "index.html")
        card = page.frame_locator("iframe").locator("#do-steps_from")
        card.locator(".cm-line").nth(6).tap()
        page.keyboard.type("a = 1\n" * 8 + "last")
        expect(card.locator(".cm-line", has_text="last")).to_be_in_viewport(ratio=0.8)
        expect(card.locator(".key-bar")).to_be_in_viewport(ratio=0.99)
