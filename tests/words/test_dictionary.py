import gzip
import re
import subprocess
import sys
from functools import cache

import pytest

from kickoff.packs.faults import BadData
from kickoff.packs.folder import DataFolder
from kickoff.packs.words import sources
from kickoff.packs.words.british import british_spellings
from kickoff.packs.words.loading import load_words
from kickoff.packs.words.pack import Rarity
from kickoff.services.publishing.library import Library


@cache
def pack():
    return load_words(DataFolder())


def corrected(tmp_path, *rows):
    (tmp_path / "words").mkdir()
    (tmp_path / "words/corrections.csv").write_text("\n".join(["word,action", *rows]))
    return load_words(DataFolder(tmp_path))


def test_it_has_80000_words_in_plain_letters():
    assert len(pack().rarities) >= 80_000
    assert re.fullmatch("[a-z]+", "".join(pack().rarities))


def test_inflections_and_modern_and_specialist_words_count():
    words = "cats mice running ran happiest geese selfie podcasts cafe fiancee alopecia cuirass"
    assert set(words.split()) - pack().rarities.keys() == set()


@pytest.mark.parametrize(
    "pair",
    [
        "colour color",
        "neighbourhoods neighborhoods",
        "organising organizing",
        "analysed analyzed",
        "centres centers",
        "centred centered",
        "travelled traveled",
        "manoeuvre maneuver",
        "anaemia anemia",
        "defence defense",
        "mouldy moldy",
        "sceptical skeptical",
    ],
)
def test_a_british_spelling_is_as_rare_as_the_american(pair):
    british, american = pair.split()
    assert pack().rarities[british] is pack().rarities[american]


def test_an_ending_is_not_stuck_on_a_british_stem_that_would_change():
    found = dict(british_spellings(["centre"], {"center", "centers", "centered", "centering"}))
    assert found == {"centre": "center", "centres": "centers"}


@pytest.mark.parametrize(
    "words",
    [
        "london paris michael europe monday texas microsoft einstein minnesota elvis",
        "nasa fbi etc mph kg dr mr xiv approx blvd khz kw",
        "teh recieve definately seperate alot humourous thier occured",
    ],
    ids=["names", "abbreviations", "typos"],
)
def test_what_is_no_word_is_left_out(words):
    assert pack().rarities.keys() & words.split() == set()


def test_rarity_rises_as_words_get_less_familiar():
    words = ["water", "umbrella", "giraffe", "quixotic", "gallimaufry"]
    assert [pack().rarities[word] for word in words] == list(Rarity)


def test_slurs_and_obscenities_cannot_be_played_or_listed():
    abusive = re.compile(r"fuck|cunt|nigg(er|a[sz]?$)|^(shit|wank|kike|faggot|golliw|wetback)")
    assert [word for word in pack().rarities if abusive.match(word) or "fuck" in word] == []


def test_a_word_with_an_offensive_sense_can_be_played_but_is_never_shown():
    two_faced = {"chink", "dyke", "bitch", "cock", "retard", "niggardly", "bastardy", "cretinism"}
    shown = {*pack().familiar, *pack().showpieces}
    assert two_faced <= pack().rarities.keys()
    assert shown & {*two_faced, *sources.profanities()} == set()


def test_every_word_that_is_shown_can_be_played():
    assert {pack().rarities[word] for word in pack().showpieces} == {Rarity.OBSCURE}
    assert {pack().rarities[word] for word in pack().familiar} == {Rarity.EVERYDAY, Rarity.COMMON}


def test_an_operator_adds_hides_and_removes_words(tmp_path):
    own = corrected(tmp_path, " Rizzler ,ADD", "axolotl,hide", "okapi,remove", "water,add")
    assert {"axolotl", "okapi"} <= set(pack().showpieces) - set(own.showpieces)
    assert [own.rarities.get(word) for word in ("rizzler", "axolotl", "okapi", "water")] == [
        Rarity.OBSCURE,
        Rarity.OBSCURE,
        None,
        Rarity.EVERYDAY,
    ]


def test_every_bad_correction_is_named_with_its_row(tmp_path):
    with pytest.raises(BadData) as bad:
        corrected(tmp_path, "ice cream,add", "okapi,ban", "cat,hide", "Cat,remove")
    assert [fault.row for fault in bad.value.faults] == [2, 3, 5]


def test_the_fingerprint_follows_the_installed_dictionary(tmp_path, monkeypatch):
    def source():
        library = Library()
        return library.source(library.games["wordgrid"], "words")

    before, installed = source(), sources._path
    assert source() == before
    (tmp_path / "newer.gz").write_bytes(gzip.compress(b"rizzler\t60\n"))
    monkeypatch.setattr(
        sources,
        "_path",
        lambda package, file: (
            tmp_path / "newer.gz" if "graded" in file else installed(package, file)
        ),
    )
    assert source() != before


def test_the_guess_function_imports_nothing_that_reads_the_dictionary():
    code = "import sys, kickoff.api.guess, kickoff.modes.words.grid; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "kickoff.modes.words.grid_search" in modules
    assert [each for each in modules if re.search("words.sources|glin|denck|symspell", each)] == []
