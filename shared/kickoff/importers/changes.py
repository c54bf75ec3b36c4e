"""What differs between the pack that an import found and the one that it leaves."""

from collections.abc import Iterator

from kickoff.packs.football.pack import FootballPack
from kickoff.packs.football.rows import Player

Changes = dict[str, list[str]]

_FACTS = ("name", "born", "nation", "position", "height", "fame", "career_complete", "guess_only")


def compare(old: FootballPack, new: FootballPack) -> Changes:
    """Lines by heading, the best-known players first."""
    changes: Changes = {}
    everybody = {**old.players, **new.players}.values()
    for player in sorted(everybody, key=lambda each: (-each.fame, each.name)):
        for heading, line in _player_changes(player, old, new):
            changes.setdefault(heading, []).append(line)
    for verb, pack, other in (("added", new, old), ("removed", old, new)):
        changes[f"clubs {verb}"] = [c.name for c in pack.clubs.values() if c.id not in other.clubs]
        changes[f"line-ups {verb}"] = [
            f"{pack.clubs[lineup.club].name}, {lineup.date}"
            for lineup in pack.lineups.values()
            if lineup.id not in other.lineups
        ]
    changes["clubs renamed"] = [
        f"{old.clubs[club.id].name} → {club.name}"
        for club in new.clubs.values()
        if club.name != old.clubs.get(club.id, club).name
    ]
    return {heading: lines for heading, lines in sorted(changes.items(), reverse=True) if lines}


def _player_changes(
    player: Player, old: FootballPack, new: FootballPack
) -> Iterator[tuple[str, str]]:
    before, after = old.players.get(player.id), new.players.get(player.id)
    if before is None or after is None:
        pack = new if after else old
        heading = "players added" if after else "players removed"
        yield heading, f"{player.name} ({_club(player, pack)})"
        return
    if before.club != after.club:
        yield (
            "players at another club",
            f"{player.name}: {_club(before, old)} → {_club(after, new)}",
        )
    if old.careers.get(player.id) != new.careers.get(player.id):
        yield "players with another career", player.name
    if facts := [
        f"{fact} {getattr(before, fact)} → {getattr(after, fact)}"
        for fact in _FACTS
        if getattr(before, fact) != getattr(after, fact)
    ]:
        yield "players with other facts", f"{player.name}: {', '.join(facts)}"


def _club(player: Player, pack: FootballPack) -> str:
    return pack.clubs[player.club].name if player.club else "no club"
