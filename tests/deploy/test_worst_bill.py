"""The table in docs/deploying.md, against the template's throttles and measured requests."""

import re

import pytest

from benchmarks.cost import idle_month
from benchmarks.flood import GUESSES, Traffic, rate, worst_day
from kickoff.packs.folder import BUILT_IN
from tests.deploy.tools import CHECKOUT
from tests.support.stack import Stack, template

pytestmark = pytest.mark.slow

AUDIENCE = template().document["Parameters"]["PlayersPerDay"]


@pytest.fixture(scope="module")
def traffic(ministack, tmp_path_factory):
    games = (BUILT_IN / "games.toml").read_text()
    stack = Stack.create(ministack, tmp_path_factory.mktemp("data"), games)
    stack.deploy()
    return Traffic(stack)


@pytest.fixture(scope="module")
def dearest(traffic):
    return traffic.dearest()


@pytest.fixture(scope="module")
def listing(traffic):
    return traffic.listing()


@pytest.fixture(scope="module")
def asked(traffic):
    return traffic.of_one_player()


def documented():
    """Each row's numbers: players, the setting, the three rates and dollars."""
    rows = re.findall(r"^\|.*PlayersPerDay=.*", (CHECKOUT / "docs/deploying.md").read_text(), re.M)
    return [[float(each) for each in re.findall(r"[\d.]+", row.replace(",", ""))] for row in rows]


def test_every_route_is_in_the_bill(dearest):
    assert set(dearest) == {route.key for route in template().routes}


def test_the_default_is_for_ten_thousand_players_and_about_a_hundred_dollars(dearest, listing):
    assert AUDIENCE["Default"] == 10_000
    assert worst_day(dearest, listing, 10_000) < 110


def test_the_table_has_the_templates_rates_and_the_bill_that_follows_from_them(dearest, listing):
    assert [row[0] for row in documented()] == AUDIENCE["AllowedValues"]
    for players, (_, setting, *rates, dollars) in zip(
        AUDIENCE["AllowedValues"], documented(), strict=True
    ):
        assert setting == players
        assert rates == [rate(route, players) for route in (GUESSES, "GET /api/me", "")]
        assert dollars == pytest.approx(worst_day(dearest, listing, players), rel=0.1)


@pytest.mark.parametrize("players", AUDIENCE["AllowedValues"])
def test_a_quarter_of_the_audience_can_play_every_game_in_one_hour(asked, players):
    for route, requests in asked.items():
        assert requests * players / 4 <= rate(route, players) * 3600, route


@pytest.mark.parametrize("players", AUDIENCE["AllowedValues"])
def test_the_volume_alarm_ignores_the_whole_audience_but_not_a_flood_of_guesses(asked, players):
    threshold = template().document["Mappings"]["Audiences"][str(players)]["UnusualRequests"]
    period = template().properties("UnusualVolumeAlarm")["Period"]
    assert asked.total() * players < threshold < rate(GUESSES, players) * period


def test_an_idle_stack_costs_less_than_two_dollars_a_month():
    assert idle_month() < 2
