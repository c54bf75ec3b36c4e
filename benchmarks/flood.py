"""What the throttles must carry and what a flood can cost, route by route, on a crowded stack.

A route goes by the gateway's name for it, such as `GET /api/puzzles/{id}/play`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable

import httpx

from benchmarks.cost import MISSES, crowd, per_million
from benchmarks.meter import Meter
from tests.reminding.push_service import Browser
from tests.reminding.reminded import Reminded
from tests.support import football
from tests.support.endless import EndlessPlayer
from tests.support.player import Player
from tests.support.solvers import SOLVERS
from tests.support.stack import TODAY, Stack, template

GUESSES = "POST /api/puzzles/{id}/guesses"


class Traffic:
    """Watches a stack that has every game, and reminders."""

    def __init__(self, stack: Stack) -> None:
        reminded = Reminded.over(stack)
        crowd(reminded)
        self._meter = Meter(stack.backend.account, stack.backend.table_name)
        self._stack = Reminded(reminded.through(self._meter.account).backend)
        self._unwatched = stack
        self._games = stack.backend.game_data.enabled_games
        self._costs: defaultdict[str, list[float]] = defaultdict(list)
        self._stack.http.event_hooks["response"] = [self._note]

    def of_one_player(self) -> Counter[str]:
        """He plays every mode of every game, and the page asks for his standing after each."""
        return Counter({route: len(each) for route, each in self._watch(self._play).items()})

    def dearest(self) -> dict[str, float]:
        """Dollars per million of each route's dearest request, once the functions are warm."""
        self._use_every_route()
        costs = self._watch(self._use_every_route)
        return {route: max(each) for route, each in costs.items()}

    def _watch(self, requests: Callable[[], object]) -> defaultdict[str, list[float]]:
        self._costs = defaultdict(list)
        requests()
        return self._costs

    def _note(self, response: httpx.Response) -> None:
        method, path = response.request.method, response.request.url.path
        route = next(each for each in template().routes if each.matches(method, path))
        self._costs[route.key].append(per_million(self._meter.take(), route.function))

    def _play(self) -> list[tuple[Player, str]]:
        played = []
        for game, settings in self._games.items():
            player = self._stack.player(game)
            for mode in settings.modes:
                secret = self._unwatched.secret(mode, game=game)
                is_football = mode in football.FOOTBALL_MODES
                moves = football.winning_moves(mode, secret, MISSES) if is_football else []
                player.play(mode, moves or SOLVERS[mode](secret))
                player.standing(mode)
                played.append((player, mode))
        return played

    def _use_every_route(self) -> None:
        stack = self._stack
        for player, mode in self._play():
            player.look(mode)
        player = stack.player()
        player.give_up("club").raise_for_status()
        for name in ("A typical name", "Another name"):
            player.enter("all", name).raise_for_status()
        player.standing("all").raise_for_status()
        player.board("all")
        player.leave("all").raise_for_status()
        subscriber = stack.subscribe(Browser("https://fcm.googleapis.com/fcm/send/never-sent-to"))
        stack.offer()
        stack.is_subscribed(subscriber)
        stack.ask("DELETE", subscriber).raise_for_status()
        endless = EndlessPlayer(stack)
        for number in range(1, 4):
            endless.start(number).raise_for_status()
        endless.send(number, 1, {"pass": True}).raise_for_status()
        endless.look().raise_for_status()
        stack.clock.advance(days=2)
        for game in self._games:
            stack.http.get(f"/live/{game}/{TODAY}/solutions.json").raise_for_status()
        stack.clock.advance(days=-2)


def rate(route: str, players_per_day: int) -> int:
    """The requests a second that the template lets through."""
    rates = template().document["Mappings"]["Audiences"][str(players_per_day)]
    return rates["GuessesPerSecond" if route == GUESSES else "OthersPerSecond"]


def worst_day(dearest: dict[str, float], players_per_day: int) -> float:
    """Dollars, if every route is asked its dearest request at its full rate all day."""
    burst = template().document["Parameters"]["RequestBurst"]["Default"]
    return sum(
        (rate(route, players_per_day) * 86_400 + burst) * cost / 1e6
        for route, cost in dearest.items()
    )
