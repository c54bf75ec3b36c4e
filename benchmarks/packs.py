"""The data that is measured on: the full import, and a generated pack ten times its size."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

from kickoff.packs.folder import DataFolder
from kickoff.packs.football.loading import load_football
from kickoff.packs.football.sheets import write_football
from tests.support.serve import kickoff


def import_full(export: Path, out: Path) -> Path:
    kickoff("data", "import", "transfermarkt", "--from", export, "--out", out, check=True)
    return out


def multiply(data: Path, out: Path, times: int) -> Path:
    """Made-up players with real ones' careers, each a first name and a respelt surname."""
    pack, chance = load_football(DataFolder(data)), Random(1)
    players, careers = dict(pack.players), dict(pack.careers)
    first_names = [player.name.split()[0] for player in pack.players.values()]
    for copy in range(1, times):
        for real in pack.players.values():
            id_ = f"{real.id}-{copy}"
            ending = "".join(chance.choices("aeiklmnorst", k=3))
            players[id_] = replace(
                real,
                id=id_,
                name=f"{chance.choice(first_names)} {real.name.split()[-1][:-1]}{ending}",
                born=real.born and real.born - timedelta(days=400 * copy),
                aliases=(),
                transfermarkt_id=None,
            )
            if spells := pack.careers.get(real.id):
                careers[id_] = tuple(
                    replace(spell, player=id_, joined=spell.joined - copy) for spell in spells
                )
    write_football(replace(pack, players=players, careers=careers), out / "football")
    return out
