"""Typing through an input method, which holds a word open while the page goes on working."""

from playwright.sync_api import expect

from support.browser import link_to
from support.levels import SHIP

COMPOSING_KEY = """(field, key) => field.dispatchEvent(
  new KeyboardEvent("keydown", { ...key, isComposing: true, bubbles: true, cancelable: true }))"""


def compose(field, meanwhile=lambda: None, spelling="dao", word="島"):
    """If the composition is broken, the spelling stays in the field beside the word."""
    before = field.input_value()
    field.press("Control+End")
    keyboard = field.page.context.new_cdp_session(field.page)
    for end in range(1, len(spelling) + 1):
        typed = {"text": spelling[:end], "selectionStart": end, "selectionEnd": end}
        keyboard.send("Input.imeSetComposition", typed)
    meanwhile()
    keyboard.send("Input.insertText", {"text": word})
    expect(field).to_have_value(before + word)


def test_each_kind_of_field_takes_a_composed_word(player):
    page = player.open("?mode=edit" + link_to("title: Bay\n" + SHIP), None).page
    source, verdict = page.get_by_label("The level as text"), page.locator(".verdict")
    heading, columns = page.get_by_role("heading", level=1), page.get_by_label("Columns")
    compose(page.get_by_label("Title"), lambda: expect(heading).to_have_text("Baydao"))
    expect(heading).to_have_text("Bay島")
    columns.fill("")
    compose(columns, spelling="9", word="\N{FULLWIDTH DIGIT NINE}")
    player.press("Enter")
    expect(columns).to_have_value("9")
    compose(source, lambda: expect(verdict).to_contain_text("Line"))

    player.button("Paste as a new level").click()
    pasted = page.get_by_label("The map to open")
    compose(pasted, lambda: player.press("Escape"))
    expect(pasted).to_be_visible()
    player.press("Escape")
    expect(pasted).to_have_count(0)

    player.open("?mode=lab" + link_to("S -> G 2\nS -> "), None)
    graph = page.get_by_label("The graph as text")
    compose(graph, lambda: graph.evaluate(COMPOSING_KEY, {"key": "z", "ctrlKey": True}))
