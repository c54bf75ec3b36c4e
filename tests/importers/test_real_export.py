"""One test, so that the import runs once however the tests are shared among processes."""

from collections import Counter
from dataclasses import replace

import pytest

from kickoff.modes.registry import MODES
from kickoff.packs.folder import BUILT_IN
from kickoff.packs.football.rows import Signing
from kickoff.project import PROJECT_ROOT
from kickoff.rules import names
from kickoff.rules.lexicon import Lexicon
from kickoff.rules.refusal import Refusal
from kickoff.rules.snapshot import write_snapshot
from tests.importers.exports import load, run

EXPORT = PROJECT_ROOT.parent / "shared/data/transfermarkt"


@pytest.mark.skipif(not EXPORT.is_dir(), reason="the real export is not in ../shared/data")
@pytest.mark.slow
def test_the_real_export_adds_to_the_built_in_pack_and_takes_nothing_away(tmp_path):
    assert run("--from", EXPORT, "--out", tmp_path).exit_code == 0
    built_in, full = load(BUILT_IN), load(tmp_path)

    for old in built_in.players.values():
        new = full.players[old.id]
        assert built_in.clubs_of(old) <= full.clubs_of(new)
        if not old.other_clubs:
            told = {fact: getattr(old, fact) for fact in old.__slots__ if getattr(old, fact)}
            assert replace(new, **told) == new
            assert (new.club, new.guess_only) == (old.club, old.guess_only)
        career = built_in.careers.get(old.id, ())
        assert tuple(spell for spell in full.careers.get(old.id, ()) if spell in career) == career
        assert new.transfermarkt_id or not new.club
    members = [club for club in full.clubs.values() if club.league]
    assert len(members) == 150
    # The export lacks some of the clubs that were promoted after its last season.
    assert sum(not club.transfermarkt_id for club in members) <= 3
    people = Counter(
        (names.key(each.name), each.born) for each in full.players.values() if each.born
    )
    assert max(people.values()) == 1
    assert sum(player.club is not None for player in full.players.values()) > 5000
    assert full.players["ilkay-gundogan"].club == "galatasaray"
    for answer in MODES["transfer"].pool(full):
        assert full.careers[answer][0].signing is not Signing.LOAN, answer
    vicario = [spell.club for spell in full.careers["guglielmo-vicario"]]
    assert vicario.index("udinese") < vicario.index("venezia")

    snapshot = write_snapshot(MODES["transfer"].guessables(full), people=True)
    with pytest.raises(Refusal) as refusal:
        Lexicon(snapshot, type(None)).by_name("vitinha")
    assert [choice.id for choice in refusal.value.choices] == ["vitinha", "vitinha-oliveira"]
