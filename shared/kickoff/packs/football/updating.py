"""Brings a player up to date from a source that is newer than the pack."""

from collections.abc import Sequence
from dataclasses import replace

from kickoff.packs.football.interleaving import interleave, place_in
from kickoff.packs.football.profiles import CENTIMETRES_AMISS, Profile, with_gaps_filled
from kickoff.packs.football.rows import Player, Position, Spell

YEARS_AMISS = 1
"""One source dates a January move by its season, and another by its day."""

_BETWEEN_TWO_LINES = {Position.AM, Position.LW, Position.RW}


def update(ours: Profile, theirs: Profile) -> Profile:
    """The source wins on his club. Where the two dispute a fact, he is no answer."""
    old, new = ours.player, theirs.player
    is_behind = _is_behind(ours, theirs)
    known = ours.career if is_behind else [_with_its_end(each, theirs) for each in ours.career]
    career, agree = interleave(known, [replace(each, player=old.id) for each in theirs.career])
    dated = {spell.club for spell in career}
    undated = dict.fromkeys(each for each in old.other_clubs + new.other_clubs if each not in dated)
    is_disputed = not agree or _years_differ(ours.career, theirs.career) or _facts_differ(old, new)
    # With all his facts known, only the operator's own wish can have kept him out of the answers.
    is_kept_out = old.guess_only and old.career_complete and not ours.is_undated
    is_complete = (
        new.career_complete if theirs.reaches_club else old.career_complete and not old.club
    )
    club, is_in_doubt = (
        old.club if is_behind else new.club,
        new.guess_only or is_behind or is_disputed,
    )
    player = replace(
        _widened(with_gaps_filled(old, new), new),
        club=club,
        other_clubs=tuple(undated),
        career_complete=is_complete,
        guess_only=(is_in_doubt or is_kept_out) if club else old.guess_only,
    )
    return Profile(player, career)


def _is_behind(ours: Profile, theirs: Profile) -> bool:
    """Whether the source has yet to hear of his last move, and no squad bears it out."""
    if not theirs.reaches_club:
        return True
    if not (ours.career and theirs.career and theirs.player.guess_only):
        return False
    last = ours.career[-1]
    return place_in(theirs.career, last) is None and last.joined > theirs.career[-1].joined


def _with_its_end(spell: Spell, theirs: Profile) -> Spell:
    place = place_in(theirs.career, spell)
    if place is None:
        return spell
    left = theirs.career[place].left
    if spell.left is None and left is not None:
        return replace(spell, left=max(left, spell.joined))
    has_stayed_on = left is None and theirs.career[place].joined == spell.joined
    return replace(spell, left=None) if has_stayed_on else spell


def _years_differ(ours: Sequence[Spell], theirs: Sequence[Spell]) -> bool:
    starts = {(spell.club, spell.joined) for spell in theirs}
    near = range(-YEARS_AMISS, YEARS_AMISS + 1)
    return not all(any((s.club, s.joined + by) in starts for by in near) for s in ours)


def _facts_differ(old: Player, new: Player) -> bool:
    return bool(
        (old.born and new.born and old.born != new.born)
        or (old.nation and new.nation and old.nation != new.nation)
        or (old.height and new.height and abs(old.height - new.height) > CENTIMETRES_AMISS)
        or (old.position and new.positions and not _lines([old.position]) & _lines(new.positions))
    )


def _lines(positions: Sequence[Position]) -> set[str]:
    lines = {position.line for position in positions}
    return lines | {"midfielder", "forward"} if _BETWEEN_TWO_LINES & {*positions} else lines


def _widened(player: Player, new: Player) -> Player:
    """A guess counts for any nation or line that either source gives him."""
    lines = {position.line for position in player.positions}
    return replace(
        player,
        other_nations=player.other_nations
        + tuple(each for each in new.nations if each not in player.nations),
        other_positions=player.other_positions
        + tuple(each for each in new.positions if each.line not in lines),
    )
