from datetime import date

import pytest

from kickoff.rules.calendar import Calendar
from kickoff.rules.clock import dates_from
from kickoff.rules.draw import Recipe
from kickoff.rules.endless_play import EndlessPlay
from kickoff.services.dealer import Dealer
from kickoff.services.game_data import GameData
from kickoff.services.publishing.preview import forecast
from tests.support.films import write_schedule

FIRST = date(2026, 7, 12)


def reserve(data):
    game_data = GameData(data)
    return game_data.mode("film").reserve(game_data.pack("films/films.csv"))


def dealt(data):
    dealer, endless, answers = Dealer(GameData(data), "films", "film"), EndlessPlay(), set()
    for _ in range(150):
        endless = dealer.next_round(endless, FIRST)
        answers.update(endless.recent[0])
    return answers


@pytest.mark.parametrize("recipe", Recipe)
def test_a_scheduled_answer_has_its_day_and_no_day_near_it(data, recipe):
    wanted = min({f"f{n}" for n in range(10, 60)} - reserve(data))
    write_schedule(data, f"2026-08-01,Films,film,picture {wanted[1:]},Its birthday")
    for secret in (b"one", b"two", b"three"):
        picks = forecast(GameData(data, recipe), "films", secret, Calendar(), dates_from(FIRST, 45))
        assert [pick.date for pick in picks if pick.answer["id"] == wanted] == [date(2026, 8, 1)]


def test_a_new_schedule_reaches_the_coming_days_only_and_no_public_file(films):
    films.deploy()
    today = films.puzzles(game="films")
    wanted = min(reserve(films.backend.data))
    rows = (f"{on},films,film,{wanted},Hush" for on in ("2026-07-12", "2026-07-15"))
    write_schedule(films.backend.data, *rows)
    films.deploy()
    assert films.puzzles(game="films") == today
    assert films.puzzles("2026-07-15", "films")["film"].answers == (wanted,)
    assert not [key for key, body in films.public_files().items() if b"Hush" in body]

    films.replace("film", "2026-07-15", "films")
    assert films.puzzles("2026-07-15", "films")["film"].answers != (wanted,)


def test_endless_play_neither_deals_a_scheduled_answer_nor_shows_it_by_its_absence(data):
    kept = reserve(data)
    assert dealt(data) == kept
    write_schedule(data, f"2026-08-01,films,film,{min(kept)},")
    missing = kept - dealt(data)
    assert min(kept) in missing

    write_schedule(data, f"2026-08-01,films,film,{min({'f1', 'f2', 'f3'} - kept)},")
    assert len(kept - dealt(data)) == len(missing) > 2
