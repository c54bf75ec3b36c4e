import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kickoff.rules.entry import Guessable
from kickoff.rules.lexicon import Lexicon
from kickoff.rules.names import slug
from kickoff.rules.refusal import Refusal
from kickoff.rules.snapshot import write_snapshot


def lexicon_of(guessables, *, people):
    return Lexicon(write_snapshot(guessables, people=people), type(guessables[0].facts))


def named(*names):
    return [
        Guessable(slug(name), name, None, None, tuple(rest))
        for name, *rest in (n.split("|") for n in names)
    ]


PLAYERS = lexicon_of(
    [
        *named("Martin Ødegaard", "İlkay Gündoğan", "Kenan Yıldız", "Luka Modrić", "Son Heung-min"),
        *named("N'Golo Kanté", "Trent Alexander-Arnold|TAA", "Virgil van Dijk", "Thomas Müller"),
        *named("Allan Saint-Maximin", "Robert Lewandowski", "Cristiano Ronaldo", "Ronaldo"),
        *named("Đorđe Petrović", "Łukasz Fabiański", "João Pedro", "João Pedro Galvão"),
        Guessable("vitinha-1", "Vitinha", None, "Paris Saint-Germain, born 2000"),
        Guessable("vitinha-2", "Vitinha", None, "Genoa, born 2000"),
    ],
    people=True,
)
CLUBS = lexicon_of(
    named("AC Milan|Milan", "Inter Milan", "Saint-Étienne", "St. Pauli", "Brighton & Hove Albion"),
    people=False,
)


def refusal_for(lexicon, typed):
    with pytest.raises(Refusal) as refused:
        lexicon.by_name(typed)
    return refused.value


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        (
            "Martin Ødegaard",
            ["odegaard", "ØDEGAARD", "oedegaard", "Odegaard, Martin", " martin\u00a0odegaard "],
        ),
        ("İlkay Gündoğan", ["ilkay gundogan", "guendogan", "İLKAY GÜNDOĞAN"]),
        ("Kenan Yıldız", ["kenan yildiz", "YILDIZ"]),
        ("Luka Modrić", [unicodedata.normalize("NFD", "Modrić"), "modric luka"]),
        ("Son Heung-min", ["son", "heung-min son", "heungmin son", "son heung min"]),
        ("N'Golo Kanté", ["ngolo kante", "N’Golo Kanté", "n golo kante", "kante n'golo"]),
        ("Trent Alexander-Arnold", ["alexander arnold", "alexanderarnold", "taa", "trent"]),
        ("Virgil van Dijk", ["van dijk", "vandijk", "van Dijk, Virgil"]),
        ("Thomas Müller", ["muller", "mueller"]),
        ("Allan Saint-Maximin", ["st maximin", "St. Maximin", "saintmaximin"]),
        ("Đorđe Petrović", ["djordje petrovic", "dorde petrovic"]),
        ("Łukasz Fabiański", ["lukasz fabianski"]),
        ("João Pedro", ["joao pedro"]),
    ],
)
def test_a_name_is_found_as_fans_type_it(name, spellings):
    assert [PLAYERS.by_name(typed).name for typed in spellings] == [name] * len(spellings)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("milan", "AC Milan"),
        ("st etienne", "Saint-Étienne"),
        ("saint pauli", "St. Pauli"),
        ("brighton and hove albion", "Brighton & Hove Albion"),
    ],
)
def test_a_club_is_found_as_fans_type_it(typed, name):
    assert CLUBS.by_name(typed).name == name


def test_namesakes_give_labelled_choices():
    refusal = refusal_for(PLAYERS, "vitinha")
    assert refusal.code == "ambiguous-name"
    assert [each.detail for each in refusal.choices] == [
        "Paris Saint-Germain, born 2000",
        "Genoa, born 2000",
    ]


def test_one_word_is_never_taken_for_one_player_when_it_fits_another_too():
    assert [each.name for each in refusal_for(PLAYERS, "ronaldo").choices] == [
        "Cristiano Ronaldo",
        "Ronaldo",
    ]


@pytest.mark.parametrize(
    "typed", ["lewandowsky", "lewandoski", "robert lewnadowski", "levandovski", "kewandowski"]
)
def test_a_slip_gives_a_suggestion(typed):
    refusal = refusal_for(PLAYERS, typed)
    assert (refusal.code, [each.name for each in refusal.choices]) == (
        "unknown-name",
        ["Robert Lewandowski"],
    )


@pytest.mark.parametrize("typed", ["", "   ", "\t\n", "???", "zzzzzzzz", "\x00"])
def test_what_resembles_no_name_gives_no_suggestion(typed):
    refusal = refusal_for(PLAYERS, typed)
    assert (refusal.code, refusal.choices) == ("unknown-name", [])


@given(
    st.dictionaries(st.from_regex(r"[a-z0-9-]{1,6}", fullmatch=True), st.text(), min_size=1),
    st.text(),
)
def test_a_snapshot_holds_every_entry_and_no_other(entries, other_id):
    lexicon = lexicon_of([Guessable(id_, text, text) for id_, text in entries.items()], people=True)
    assert {id_: lexicon.by_id(id_).facts for id_ in entries} == entries
    if other_id not in entries:
        with pytest.raises(Refusal):
            lexicon.by_id(other_id)
