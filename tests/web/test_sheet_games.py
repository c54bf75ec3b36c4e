from playwright.sync_api import expect

from tests.support.films import GAMES, write_films
from tests.support.stack import TODAY


def test_a_game_from_a_sheet_is_drawn_from_its_puzzle_by_day_and_endlessly(visit, empty_stack):
    write_films(empty_stack.backend.data, GAMES.replace('"same"', '"same", label = "<b>By</b>"'))
    empty_stack.deploy()
    visitor = visit(empty_stack)

    def guess(number):
        visitor.box.fill(f"Picture {number}")
        visitor.page.get_by_role("option", name=f"Picture {number}", exact=True).click()

    visitor.go(f"play/films/{TODAY}/film")
    number = int(empty_stack.secret("film", game="films")["answer"]["id"][1:])
    guess((number + 12) % 60)
    expect(visitor.turns.locator(".tile.exact")).to_contain_text(["<b>By</b>", "Genres"])
    expect(visitor.turns.locator(".tile.wrong")).to_contain_text(str(1960 + (number + 12) % 60))
    guess(number)
    expect(visitor.result).to_contain_text("Solved in 2")

    visitor.follow("Play endless")
    expect(visitor.main).to_contain_text("round 1")
    guess(visitor.endless("films", "film").winning_moves()[0]["id"][1:])
    expect(visitor.tally).to_contain_text("1 round · 100 points")
