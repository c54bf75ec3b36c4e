"""A turn goes only to an entry that the player picked, or to text that can mean only one."""

import pytest
from playwright.sync_api import expect


def enter(visitor, typed):
    """Presses Enter with the suggestions in sight."""
    visitor.box.fill(typed)
    expect(visitor.options.first).to_be_visible()
    visitor.box.press("Enter")


@pytest.mark.parametrize(
    ("mode", "texts"),
    [("player", ["Cole", "Martinez", "Scamac", "Khvicha"]), ("club", ["Manchester", "Liverpol"])],
)
def test_enter_spends_no_turn_on_a_doubtful_name_and_the_text_stays(visitor, mode, texts):
    visitor.open(mode)
    for typed in texts:
        enter(visitor, typed)
        expect(visitor.main).to_contain_text(f"“{typed}”")
        expect(visitor.page.locator(".notice .chip").first).to_be_visible()
        expect(visitor.box).to_have_value(typed)
    assert visitor.on_server(mode)["turns"] == []


def test_enter_takes_a_surname_that_one_player_has(visitor):
    visitor.open("transfer")
    enter(visitor, "lewandowski")
    expect(visitor.turns).to_contain_text(["Robert Lewandowski"])


def test_the_keyboard_alone_picks_a_suggestion_and_a_repeat_costs_no_turn(visitor):
    visitor.open("transfer")
    for _ in range(2):
        visitor.box.fill("ronald")
        expect(visitor.options.nth(1)).to_be_visible()
        second = visitor.options.nth(1).evaluate("option => option.firstChild.data")
        for key in ("ArrowDown", "ArrowDown", "Enter"):
            visitor.box.press(key)
        expect(visitor.turns).to_contain_text([second])
    expect(visitor.main).to_contain_text(f"already tried {second}")
    assert len(visitor.on_server("transfer")["turns"]) == 1


def test_a_slip_is_suggested_while_typing_and_offered_after_enter(visitor):
    visitor.open("player")
    visitor.box.fill("Haland")
    expect(visitor.options.filter(has_text="Erling Haaland")).to_be_visible()
    visitor.box.press("Enter")
    visitor.press("Erling Haaland")
    expect(visitor.turns).to_contain_text(["Erling Haaland"])
    assert len(visitor.on_server("player")["turns"]) == 1


def test_suggestions_ignore_accents_forgive_slips_and_put_the_starts_of_words_first(visitor):
    names = ["Alisson", "Sonny Perkins", "Son Heung-min", "Martin Ødegaard", "İlkay Gündoğan"]
    names += ["Kenan Yıldız", "Luka Modrić", "Thomas Müller", "N'Golo Kanté", "Harry Kane"]
    entries = [{"id": name, "name": name} for name in names]
    entries += [{"id": "r", "name": "Ronaldo", "aliases": ["R9"]}]
    wanted = {
        "son": ["Son Heung-min", "Sonny Perkins", "Alisson"],
        "heung min son": ["Son Heung-min"],
        "odegaard": ["Martin Ødegaard"],
        "ilkay gundogan": ["İlkay Gündoğan"],
        "kenan yildiz": ["Kenan Yıldız"],
        "Modric\N{COMBINING ACUTE ACCENT}": ["Luka Modrić"],
        "mueller": ["Thomas Müller"],
        "ngolo": ["N'Golo Kanté"],
        "r9": ["Ronaldo"],
        "odegard": ["Martin Ødegaard"],
        "gnudo": ["İlkay Gündoğan"],
        "tomas muler": ["Thomas Müller"],
        "kante": ["N'Golo Kanté", "Harry Kane"],
        "zidane": [],
        " (.* ": [],
    }
    visitor.go()
    script = """({ search, searchable }, [entries, queries]) =>
        queries.map((typed) => search(typed, entries.map(searchable)).map((each) => each.name))"""
    found = visitor.call("data/search.js", script, [entries, list(wanted)])
    assert dict(zip(wanted, found, strict=True)) == wanted
